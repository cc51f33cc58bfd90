#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "perceptron_lab/data/problem.hpp"
#include "perceptron_lab/data/table.hpp"
#include "perceptron_lab/error.hpp"

// How the core's types cross to JavaScript: always as copies, because a view dies when the memory grows.
// A type crosses if it has a Converter, and is named for TypeScript by emscripten::register_type.
namespace perceptron_lab::bindings {

using emscripten::EM_VAL;
using emscripten::val;

// These are in conversions.js. A `size` is the bytes of one number.
extern "C" {
EM_VAL js_copy_out(const void* from, std::size_t count, std::size_t size);
void js_copy_in(EM_VAL array, std::size_t first, std::size_t count, void* to, std::size_t size);
std::size_t js_length(EM_VAL list);
int js_index_of(EM_VAL list, EM_VAL item);
EM_VAL js_members_of(EM_VAL union_type);  // the strings of a TypeScript union such as 'a' | 'b'
}

// JavaScript's hold on a problem.
struct ProblemHandle {
  Problem::Shared problem;
};

template <class Type>
struct Converter;

template <class Type>
concept Converted = requires(const Type& value) { Converter<Type>::to_js(value); } && !std::is_const_v<Type>;

// Numbers go as typed arrays.
template <class Number>
  requires std::is_arithmetic_v<Number>
struct Converter<std::vector<Number>> {
  static val to_js(const std::vector<Number>& numbers) {
    return val::take_ownership(js_copy_out(numbers.data(), numbers.size(), sizeof(Number)));
  }
  static std::vector<Number> from_js(const val& array) {
    std::vector<Number> numbers(js_length(array.as_handle()));
    if (!numbers.empty()) js_copy_in(array.as_handle(), 0, numbers.size(), numbers.data(), sizeof(Number));
    return numbers;
  }
};

// Other lists go as arrays.
template <class Item>
  requires(!std::is_arithmetic_v<Item>)
struct Converter<std::vector<Item>> {
  static val to_js(const std::vector<Item>& items) {
    val array = val::array();
    for (unsigned i = 0; i < items.size(); ++i) array.set(i, items[i]);
    return array;
  }
  static std::vector<Item> from_js(const val& array) {
    std::vector<Item> items(js_length(array.as_handle()));
    for (unsigned i = 0; i < items.size(); ++i) items[i] = array[i].as<Item>();
    return items;
  }
};

// A table that is still in JavaScript, as {cells, width}, row after row.
struct OutsideTable {
  val cells;
  std::size_t width;

  std::size_t rows() const { return width == 0 ? 0 : js_length(cells.as_handle()) / width; }

  // Calls visit(first_row, cells) on one piece after another, while it answers true. A piece stays in the cache.
  template <class Visit>
  void for_each_piece(Visit visit) const {
    const std::size_t total = rows();
    const std::size_t most = std::min<std::size_t>(total, 128 + 8192 / (width + 1));
    std::vector<double> buffer(most * width);
    for (std::size_t first = 0; first < total; first += most) {
      const std::span piece(buffer.data(), std::min(most, total - first) * width);
      js_copy_in(cells.as_handle(), first * width, piece.size(), piece.data(), sizeof(double));
      if (!visit(first, piece)) return;
    }
  }
};

template <>
struct Converter<OutsideTable> {
  static val to_js(const OutsideTable& table) {
    val object = val::object();
    object.set("cells", table.cells);
    object.set("width", table.width);
    return object;
  }
  static OutsideTable from_js(const val& object) {
    static const val cells("cells");
    static const val width("width");
    return {object[cells], object[width].as<std::size_t>()};
  }
};

template <>
struct Converter<Table> {
  static val to_js(const Table& table) {
    return Converter<OutsideTable>::to_js({Converter<std::vector<double>>::to_js(table.to_rows()), table.width()});
  }
  static Table from_js(const val& object) {
    const OutsideTable outside = Converter<OutsideTable>::from_js(object);
    Table table(outside.rows(), outside.width);
    outside.for_each_piece([&](std::size_t first, std::span<const double> cells) {
      table.set_rows(first, cells);
      return true;
    });
    return table;
  }
};

// Enumerations go as the strings given to register_names.
template <class Enum>
  requires std::is_enum_v<Enum>
struct Converter<Enum> {
  static inline const char* union_type = nullptr;

  static const val& names() {
    static const val list = val::take_ownership(js_members_of(val(union_type).as_handle()));
    return list;
  }
  static val to_js(Enum value) { return names()[static_cast<unsigned>(value)]; }
  static Enum from_js(const val& name) { return static_cast<Enum>(js_index_of(names().as_handle(), name.as_handle())); }
};

// The union lists the names in the order of the enumerators.
template <class Enum>
void register_names(const char* union_type) {
  emscripten::register_type<Enum>(Converter<Enum>::union_type = union_type);
}

// A result goes as its value, or as the Error, which has a `code`. It only ever goes outwards.
template <class Value>
struct Converter<Result<Value>> {
  static val to_js(const Result<Value>& result) {
    if (!result) return val(result.error());
    if constexpr (std::is_void_v<Value>) {
      return val::undefined();
    } else {
      return val(*result);
    }
  }
};

}  // namespace perceptron_lab::bindings

template <perceptron_lab::bindings::Converted Type>
struct emscripten::internal::BindingType<Type, void> {
  using Converter = perceptron_lab::bindings::Converter<Type>;
  using WireType = EM_VAL;

  static WireType toWireType(const Type& value, rvp::default_tag /*policy*/) {
    return Converter::to_js(value).release_ownership();
  }
  static Type fromWireType(WireType handle) { return Converter::from_js(val::take_ownership(handle)); }
};
