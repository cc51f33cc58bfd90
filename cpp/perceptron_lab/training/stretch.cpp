#include "perceptron_lab/training/stretch.hpp"

#include <bit>

namespace perceptron_lab {

[[gnu::noinline]] Stretch take_piece(const Task& task, Stretch& stretch) {
  constexpr std::size_t cells_in_cache = 400'000;
  constexpr std::size_t cells_per_piece = 2048;
  constexpr std::size_t cells_per_line = 8;
  if (stretch.order.empty() || task.x().rows() * task.x().width() <= cells_in_cache) return stretch.take(SIZE_MAX);
  const Table& samples = task.problem->samples();
  const Stretch piece = stretch.take(cells_per_piece / (samples.rows() + cells_per_line));
  // WebAssembly cannot prefetch, so this reads a number from each line of the cache, and pretends to need them.
  std::uint64_t read = 0;
  for (const std::uint32_t row : piece.order.subspan(piece.first, piece.stop - piece.first)) {
    const std::span<const double> x = samples.column(row);
    read ^= std::bit_cast<std::uint32_t>(task.signs[row]) ^ std::bit_cast<std::uint64_t>(x.back());
    for (std::size_t j = 0; j + 2 < x.size(); j += cells_per_line) read ^= std::bit_cast<std::uint64_t>(x[j]);
  }
  [[maybe_unused]] const volatile std::uint64_t needed = read;
  return piece;
}

}  // namespace perceptron_lab
