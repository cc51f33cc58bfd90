#include <emscripten/bind.h>
#include <emscripten/heap.h>

// The C++ runtime words its last message with printf, which alone would add 3 kB to the download.
// NOLINTBEGIN(bugprone-reserved-identifier, modernize-avoid-variadic-functions)
extern "C" void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
// It is noexcept from Emscripten 4.0.10 on, and a definition must agree with its declaration.
constexpr bool verbose_abort_is_noexcept = noexcept(std::__libcpp_verbose_abort(""));
void std::__libcpp_verbose_abort(const char* /*format*/, ...) noexcept(verbose_abort_is_noexcept) { __builtin_trap(); }
// Its abort raises a signal, which brings in timers and the means to exit.
extern "C" void abort() { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier, modernize-avoid-variadic-functions)

EMSCRIPTEN_BINDINGS(runtime) { emscripten::function("memorySize", &emscripten_get_heap_size); }
