#include <emscripten/bind.h>

#include <cstring>

// Parts of Embind that the core never uses, replaced so that they stay out of the download.
// NOLINTBEGIN(bugprone-reserved-identifier)
namespace emscripten::internal {
extern "C" {

// No std::string or 64-bit integer crosses to JavaScript. A binding that needs one fails to build until its line goes.
void _embind_register_std_string(TYPEID /*type*/, const char* /*name*/) {}
void _embind_register_std_wstring(TYPEID /*type*/, size_t /*size*/, const char* /*name*/) {}
void _embind_register_bigint(TYPEID /*type*/, const char* /*name*/, size_t /*size*/, int64_t /*least*/,
                             uint64_t /*most*/) {}

// Without RTTI, Embind names an unregistered type by its address, for which it would link printf.
const char* __getTypeName(const void* /*type*/) { return strdup("a type that is not registered"); }
}
}  // namespace emscripten::internal
// NOLINTEND(bugprone-reserved-identifier)
