#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <concepts>
#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "perceptron_lab/data/problem.hpp"

// Embind would give JavaScript a vector as a handle to delete, and an enumerator as an object. The types that have a
// Converter cross as plain values instead: as copies, because a view of the memory is emptied when the memory grows.
namespace perceptron_lab::bindings {

using emscripten::val;

// A converted value. `register_type<Js<Type>>` gives its type in TypeScript.
template <class Type>
EMSCRIPTEN_DECLARE_VAL_TYPE(Js)

template <class Type>
struct Converter;

template <class Type>
concept Converted = requires { sizeof(Converter<std::remove_cvref_t<Type>>); };

// JavaScript's share of a problem. It stands for either kind of reference to one.
struct ProblemHandle {
  Problem::Shared problem;

  explicit operator const Problem&() const { return *problem; }
  explicit operator const Problem::Shared&() const { return problem; }
};

// The type that Embind sees.
template <class Type>
using Bound = std::conditional_t<
    Converted<Type>, Js<std::remove_cvref_t<Type>>,
    std::conditional_t<std::same_as<Type, const Problem&> || std::same_as<Type, const Problem::Shared&>,
                       const ProblemHandle&, Type>>;

template <class Type>
decltype(auto) to_js(Type&& value) {
  if constexpr (Converted<Type>) {
    return Bound<Type>(Converter<std::remove_cvref_t<Type>>::to_js(std::forward<Type>(value)));
  } else {
    return std::forward<Type>(value);
  }
}

template <class Type>
decltype(auto) from_js(Bound<Type>& value) {
  if constexpr (Converted<Type>) {
    return Converter<std::remove_cvref_t<Type>>::from_js(value);
  } else {
    return static_cast<Type&&>(value);
  }
}

namespace detail {

template <auto function, class Out, class... In>
std::remove_cvref_t<Bound<Out>> call(Bound<In>... in) {
  if constexpr (std::is_void_v<Out>) {
    std::invoke(function, from_js<In>(in)...);
  } else {
    return to_js(std::invoke(function, from_js<In>(in)...));
  }
}

template <auto function, class Out, class... In>
constexpr auto caller(Out (* /*function*/)(In...)) {
  return &call<function, Out, In...>;
}

template <auto function, class Out, class Self, class... In>
constexpr auto caller(Out (Self::* /*function*/)(In...) const) {
  return &call<function, Out, const Self&, In...>;
}

}  // namespace detail

// For `function`, where a parameter or the result is converted.
template <auto function>
constexpr auto converting = detail::caller<function>(function);

// A struct that crosses as a plain object. `field` converts the members that need it.
template <class Struct, bool comes_from_js = true>
struct Object : emscripten::value_object<Struct> {
  using emscripten::value_object<Struct>::value_object;
  using emscripten::value_object<Struct>::field;

  template <auto member, class Field = std::remove_cvref_t<std::invoke_result_t<decltype(member), Struct>>>
  [[gnu::always_inline]] Object& field(const char* name) {
    if constexpr (Converted<Field>) {
      const auto get = +[](const Struct& object) { return to_js(object.*member); };
      const auto set = +[](Struct& object, const Js<Field>& value) {
        if constexpr (comes_from_js) object.*member = Converter<Field>::from_js(value);
      };
      field(name, get, set);
    } else {
      field(name, member);
    }
    return *this;
  }
};

// One that only goes to JavaScript. Embind demands setters all the same, and empty ones are a smaller download.
template <class Struct>
using Output = Object<Struct, false>;

std::size_t length_of(const val& list);

template <class Number>
val view_of(std::span<Number> numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

// Numbers cross as typed arrays.
template <class Number>
  requires std::is_arithmetic_v<Number>
struct Converter<std::vector<Number>> {
  static val to_js(const std::vector<Number>& numbers) {
    return view_of(std::span(numbers)).template call<val>("slice");
  }
  static std::vector<Number> from_js(const val& array) {
    std::vector<Number> numbers(length_of(array));
    if (!numbers.empty()) view_of(std::span<const Number>(numbers)).template call<void>("set", array);
    return numbers;
  }
};

// Other lists cross as arrays.
template <class Item>
  requires(!std::is_arithmetic_v<Item>)
struct Converter<std::vector<Item>> {
  static val to_js(const std::vector<Item>& items) {
    val array = val::array();
    for (unsigned i = 0; i < items.size(); ++i) array.set(i, val(bindings::to_js(items[i])));
    return array;
  }
  static std::vector<Item> from_js(const val& array) {
    std::vector<Item> items(length_of(array));
    for (unsigned i = 0; i < items.size(); ++i) {
      if constexpr (Converted<Item>) {
        items[i] = Converter<Item>::from_js(array[i]);
      } else {
        items[i] = array[i].as<Item>();
      }
    }
    return items;
  }
};

// A table whose cells stay in JavaScript, row after row, until they are read.
struct JsTable {
  val cells;
  std::size_t width;

  std::size_t rows() const { return width == 0 ? 0 : length_of(cells) / width; }
  // How many rows to read at a time, so that they stay in the cache.
  std::size_t rows_per_block() const { return 128 + 8192 / (width + 1); }
  // Fills the buffer with the rows from this one on.
  void read(std::size_t first_row, std::span<double> buffer) const;
};

template <>
struct Converter<JsTable> {
  static JsTable from_js(const val& object) { return {object["cells"], object["width"].as<std::size_t>()}; }
};

template <>
struct Converter<Table> {
  static val to_js(const Table& table);
  static Table from_js(const val& object);
};

// An enumerator, and the string that stands for it in JavaScript. Embind's `enum_` cannot declare a name such as '0/1'.
struct Name {
  const char* type;
  int value;
  const char* text;
};

constinit inline std::vector<Name> names;
val text_of(const char* type, int value);
int value_of(const char* type, const val& text);

template <class Enum>
  requires std::is_enum_v<Enum>
struct Converter<Enum> {
  static inline const char* type = nullptr;

  static val to_js(Enum value) { return text_of(type, std::to_underlying(value)); }
  static Enum from_js(const val& text) { return static_cast<Enum>(value_of(type, text)); }
};

// In TypeScript, `type` becomes the union of the names.
template <class Enum>
void register_names(const char* type, std::initializer_list<std::pair<Enum, const char*>> enumerators = {}) {
  emscripten::register_type<Js<Enum>>(Converter<Enum>::type = type);
  for (const auto& [value, text] : enumerators) names.push_back({type, std::to_underlying(value), text});
}

// A result crosses as its value, or as the Error, which has a `code`. It only goes to JavaScript.
template <class Value>
struct Converter<Result<Value>> {
  static val to_js(Result<Value> result) {
    if (!result) return val(result.error());
    if constexpr (std::is_void_v<Value>) {
      return val::undefined();
    } else if constexpr (Converted<Value>) {
      return Converter<Value>::to_js(*result);
    } else {
      return val(std::make_unique<Value>(*std::move(result)));  // Embind would copy a plain value.
    }
  }
};

}  // namespace perceptron_lab::bindings
