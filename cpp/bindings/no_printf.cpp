#include <cstdarg>
#include <cstdio>

// The linker's --wrap sends the libraries' calls of printf here, which takes 2.7 kB off the download. They use it only
// to word faults: Embind for a type that is not registered, which fails the build, and libc++ just before it aborts.
// NOLINTBEGIN(bugprone-reserved-identifier, modernize-avoid-variadic-functions)
extern "C" int __wrap_siprintf(char* text, const char* /*format*/, ...) { return *text = 0; }
extern "C" int __wrap_vfprintf(FILE* /*file*/, const char* /*format*/, va_list /*values*/) { return 0; }
// NOLINTEND(bugprone-reserved-identifier, modernize-avoid-variadic-functions)
