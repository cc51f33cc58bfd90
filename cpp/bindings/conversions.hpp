#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "perceptron_lab/data/problem.hpp"
#include "perceptron_lab/data/table.hpp"
#include "perceptron_lab/error.hpp"

// How the core's types cross to JavaScript: always as copies, because a view dies when the memory grows.
// A type crosses if it has a Converter, and is named for TypeScript by emscripten::register_type.
namespace perceptron_lab::bindings {

using emscripten::val;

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
    return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
  }
  static std::vector<Number> from_js(const val& array) {
    return emscripten::convertJSArrayToNumberVector<Number>(array);
  }
};

// Other lists go as arrays.
template <class Item>
  requires(!std::is_arithmetic_v<Item>)
struct Converter<std::vector<Item>> {
  static val to_js(const std::vector<Item>& items) {
    val array = val::array();
    for (const Item& item : items) array.call<void>("push", item);
    return array;
  }
  static std::vector<Item> from_js(const val& array) {
    std::vector<Item> items(array["length"].as<unsigned>());
    for (unsigned i = 0; i < items.size(); ++i) items[i] = array[i].as<Item>();
    return items;
  }
};

// A table goes as {cells, width}, row after row.
template <>
struct Converter<Table> {
  static val to_js(const Table& table) {
    val object = val::object();
    object.set("cells", Converter<std::vector<double>>::to_js(table.to_rows()));
    object.set("width", table.width());
    return object;
  }
  // Comes in a piece at a time, so that turning rows into columns stays in the cache and needs no second copy.
  static Table from_js(const val& object) {
    const val cells = object["cells"];
    const auto width = object["width"].as<std::size_t>();
    if (width == 0) return {};
    Table table(cells["length"].as<std::size_t>() / width, width);
    std::vector<double> buffer(std::min<std::size_t>(table.rows(), std::max<std::size_t>(128, 8192 / width)) * width);
    const val view(emscripten::typed_memory_view(buffer.size(), buffer.data()));
    for (std::size_t at = 0, end = table.rows() * width; at < end; at += buffer.size()) {
      const std::size_t count = std::min(buffer.size(), end - at);
      view.call<void>("set", cells.call<val>("subarray", at, at + count));
      table.set_rows(at / width, {buffer.data(), count});
    }
    return table;
  }
};

// The strings of a TypeScript union such as 'a' | 'b'.
inline val members_of(const char* union_type) {
  return val(union_type).call<val>("slice", 1, -1).call<val>("split", val("' | '"));
}

// Enumerations go as the strings given to register_names.
template <class Enum>
  requires std::is_enum_v<Enum>
struct Converter<Enum> {
  static inline const char* union_type = nullptr;

  static const val& names() {
    static const val list = members_of(union_type);
    return list;
  }
  static val to_js(Enum value) { return names()[static_cast<unsigned>(value)]; }
  static Enum from_js(const val& name) { return static_cast<Enum>(names().template call<int>("indexOf", name)); }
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
