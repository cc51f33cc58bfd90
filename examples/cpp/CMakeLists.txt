# Install the library first (see docs/api.md), and then:
#   cmake -S examples/cpp -B build-example -DCMAKE_PREFIX_PATH=PREFIX
#   cmake --build build-example && build-example/iris
cmake_minimum_required(VERSION 3.24)
project(iris LANGUAGES CXX)

find_package(perceptron_lab REQUIRED)
add_executable(iris iris.cpp)
target_link_libraries(iris PRIVATE perceptron_lab::core)
