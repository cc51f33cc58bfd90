#include "perceptron_lab/prediction/contour.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

namespace perceptron_lab {
namespace {

struct Node {
  int i;
  int j;

  Node operator+(Node other) const { return {i + other.i, j + other.j}; }
  bool operator==(const Node&) const = default;
};

// Marching squares. Everything beyond the grid counts as outside, so that every outline closes.
class Tracer {
 public:
  Tracer(const Table& field, const Plane& plane)
      : field_(field), plane_(plane), visited_(field.width() * field.rows()) {}

  bool starts_outline(Node node) const {
    return is_inside(node) && !is_inside(node + down) && visited_[index(node)] == 0;
  }

  // Follows the grid's edges that join an inside node to an outside one, until it is back at the first.
  Polygon trace(Node start) {
    Polygon outline;
    Node in = start;
    Node out = down;  // from the inside node to the outside one
    while (outline.empty() || in != start || out != down) {
      if (out == down) visited_[index(in)] = 1;
      add_crossing(outline, in, out);
      const Node ahead{-out.j, out.i};
      if (!is_inside(in + ahead)) {
        out = ahead;
      } else if (!is_inside(in + ahead + out)) {
        in = in + ahead;
      } else {
        in = in + ahead + out;
        out = {-ahead.i, -ahead.j};
      }
    }
    return outline;
  }

 private:
  static constexpr Node down{0, -1};

  bool on_grid(Node node) const {
    return static_cast<std::size_t>(node.i) < field_.width() && static_cast<std::size_t>(node.j) < field_.rows();
  }
  std::size_t index(Node node) const { return node.i * field_.rows() + node.j; }
  double value(Node node) const { return field_.column(node.i)[node.j]; }
  bool is_inside(Node node) const { return on_grid(node) && value(node) > 0; }

  void add_crossing(Polygon& outline, Node in, Node out) const {
    const double share = on_grid(in + out) ? value(in) / (value(in) - value(in + out)) : 0;
    outline.push_back(std::lerp(plane_.left, plane_.right, (in.i + share * out.i) / double(field_.width() - 1)));
    outline.push_back(std::lerp(plane_.bottom, plane_.top, (in.j + share * out.j) / double(field_.rows() - 1)));
  }

  const Table& field_;
  const Plane& plane_;
  std::vector<std::uint8_t> visited_;
};

}  // namespace

std::vector<Polygon> outlines(const Table& field, const Plane& plane) {
  Tracer tracer(field, plane);
  std::vector<Polygon> found;
  for (int i = 0; std::cmp_less(i, field.width()); ++i)
    for (int j = 0; std::cmp_less(j, field.rows()); ++j)
      if (tracer.starts_outline({i, j})) found.push_back(tracer.trace({i, j}));
  return found;
}

}  // namespace perceptron_lab
