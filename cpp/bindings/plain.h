#pragma once

// Everything crosses as plain JavaScript data, which survives a trip out of a worker, and Embind writes the
// TypeScript types from what is registered.

#include <emscripten/bind.h>

#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/text.h"
#include "metrics/binomial.h"
#include "session/session.h"

namespace eerlab {

using emscripten::val;

/// A JavaScript value with the TypeScript type that stands for `T`.
template <class T>
struct Js : val {
  explicit Js(const val& value) : val(value) {}
};

template <class T>
constexpr bool kIsOptional = false;
template <class T>
constexpr bool kIsOptional<std::optional<T>> = true;
template <class T>
constexpr bool kIsVector = false;
template <class T>
constexpr bool kIsVector<std::vector<T>> = true;

/// A record's or an enumeration's TypeScript type.
template <class T>
std::string& declared_type() {
  static std::string type;
  return type;
}

template <class Enum>
std::vector<std::string>& enum_names() {
  static std::vector<std::string> names;
  return names;
}

template <class T>
std::string typescript_type() {
  if constexpr (kIsOptional<T>) {
    return typescript_type<typename T::value_type>() + " | null";
  } else if constexpr (kIsVector<T>) {
    return "Array<" + typescript_type<typename T::value_type>() + ">";
  } else if constexpr (std::is_same_v<T, Interval>) {
    return "[low: number, high: number]";
  } else if constexpr (std::is_same_v<T, std::string>) {
    return "string";
  } else if constexpr (std::is_arithmetic_v<T>) {
    return std::is_same_v<T, bool> ? "boolean" : "number";
  } else {
    return declared_type<T>();
  }
}

/// Embind looks at each byte twice before it decodes them, which a long export would feel.
inline val text_to_js(const std::string& text) {
  constexpr std::size_t kLong = 1 << 16;
  if (text.size() < kLong) return val(text);
  return val::global("TextDecoder")
      .new_()
      .call<val>("decode", emscripten::typed_memory_view(text.size(), text.data()));
}

template <class T>
val to_js(const T& value) {
  if constexpr (kIsOptional<T>) {
    return value ? to_js(*value) : val::null();
  } else if constexpr (kIsVector<T>) {
    val array = val::array();
    for (unsigned k = 0; k < value.size(); ++k) array.set(k, to_js(value[k]));
    return array;
  } else if constexpr (std::is_same_v<T, Interval>) {
    return to_js(std::vector{value.low, value.high});
  } else if constexpr (std::is_same_v<T, std::string>) {
    return text_to_js(value);
  } else if constexpr (std::is_enum_v<T>) {
    return val(enum_names<T>()[static_cast<std::size_t>(value)]);
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    return val(static_cast<double>(value));
  } else {
    return val(value);
  }
}

template <class T>
T from_js(const val& value) {
  if constexpr (kIsOptional<T>) {
    return value.isNull() ? T{} : T{from_js<typename T::value_type>(value)};
  } else if constexpr (kIsVector<T>) {
    T items;
    const auto size = value["length"].as<unsigned>();
    items.reserve(size);
    for (unsigned k = 0; k < size; ++k) items.push_back(from_js<typename T::value_type>(value[k]));
    return items;
  } else if constexpr (std::is_same_v<T, Interval>) {
    return {.low = value[0].as<double>(), .high = value[1].as<double>()};
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(std::ranges::find(enum_names<T>(), value.as<std::string>()) -
                          enum_names<T>().begin());
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    return static_cast<T>(value.as<double>());
  } else {
    return value.as<T>();
  }
}

template <class T>
void register_once() {
  static bool registered = false;
  if (!std::exchange(registered, true)) emscripten::register_type<Js<T>>(typescript_type<T>().c_str());
}

template <class... Types>
void register_all() {
  (register_once<Types>(), ...);
}

/// Crosses as one of these strings, given in the enumerators' order.
template <class Enum>
void enumeration(Enum last, std::string_view names) {
  for (const std::string_view name : split(names, " ")) enum_names<Enum>().emplace_back(name);
  if (enum_names<Enum>().size() != static_cast<std::size_t>(last) + 1) std::abort();
  declared_type<Enum>() = "'" + joined(enum_names<Enum>(), "' | '") + "'";
}

/// Crosses as a plain object.
template <class Struct>
class Record {
 public:
  explicit Record(const char* name) : object_(name) { declared_type<Struct>() = name; }

  template <auto Member>
  Record& field(const char* name) {
    using Value = std::remove_cvref_t<decltype(std::declval<Struct>().*Member)>;
    register_once<Value>();
    object_.field(
        name, +[](const Struct& record) { return Js<Value>(to_js(record.*Member)); },
        +[](Struct& record, const Js<Value>& value) { record.*Member = from_js<Value>(value); });
    return *this;
  }

  Record& point_fields() {
    return field<&Struct::threshold>("threshold")
        .template field<&Struct::false_accepts>("falseAccepts")
        .template field<&Struct::false_rejects>("falseRejects");
  }

 private:
  emscripten::value_object<Struct> object_;
};

/// A session, with room in the module's memory for the host to write each chunk into.
struct HostedSession : Session {
  using Session::Session;
  std::string chunk;

  [[nodiscard]] const Curve& curve(std::size_t system) const { return systems()[system].curve; }
};

/// Wraps a function so that its arguments and result cross as plain data.
template <class Function, class Signature = decltype(&Function::operator())>
struct Plain;

template <class Function, class Value, class... Args>
struct Plain<Function, Value (Function::*)(HostedSession&, Args...) const> {
  static auto call(HostedSession& session, const Js<std::remove_cvref_t<Args>>&... args) {
    if constexpr (std::is_void_v<Value>) {
      Function{}(session, from_js<std::remove_cvref_t<Args>>(args)...);
    } else {
      return Js<Value>(to_js(Function{}(session, from_js<std::remove_cvref_t<Args>>(args)...)));
    }
  }
  static void register_types() {
    register_all<std::conditional_t<std::is_void_v<Value>, bool, Value>, std::remove_cvref_t<Args>...>();
  }
};

template <class Function, class Value, class... Args>
struct Plain<Function, Value (Function::*)(Args...) const> {
  static Js<Value> call(const Js<std::remove_cvref_t<Args>>&... args) {
    return Js<Value>(to_js(Function{}(from_js<std::remove_cvref_t<Args>>(args)...)));
  }
  static void register_types() { register_all<Value, std::remove_cvref_t<Args>...>(); }
};

template <class Function>
auto plain(Function /*function*/) {
  Plain<Function>::register_types();
  return &Plain<Function>::call;
}

}  // namespace eerlab
