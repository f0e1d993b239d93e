# Builds the samples with LLVM's own TableGen.cmake, and tgbuild-tblgen in llvm-tblgen's place:
#
#   cmake -S . -B build/cmake -G Ninja -DLLVM_CMAKE_DIR="$(llvm-config-22 --cmakedir)"
#   cmake --build build/cmake

cmake_minimum_required(VERSION 3.23)
project(tgbuild-samples NONE)

set(LLVM_CMAKE_DIR "" CACHE PATH "The folder with LLVM's TableGen.cmake")
find_program(LLVM_TABLEGEN_EXE tgbuild-tblgen REQUIRED)

list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")
include(TableGen)
include_directories(include)

add_subdirectory(Wren)
add_subdirectory(Heron)
