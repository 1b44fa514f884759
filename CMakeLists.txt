cmake_minimum_required(VERSION 3.16)
project(carom VERSION 0.1.0 LANGUAGES C)

option(CAROM_TESTS "Build the C tests, under ASan and UBSan" OFF)
option(CAROM_SIMD "Use SIMD in the wasm build" ON)

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)

# Fused multiply-adds would round differently from one platform to the next.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion)

function(carom_core target)
  target_include_directories(${target} PRIVATE src)
  target_compile_definitions(${target} PRIVATE CAROM_BUILD)
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden)
endfunction()

if(EMSCRIPTEN)
  set(features -mbulk-memory -mnontrapping-fptoint -msign-ext)
  add_compile_options(${features} -flto -Oz)
  add_link_options(${features} -flto -O3 --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sTOTAL_STACK=65536)
  # Newer linkers would inline large functions into the files that are built for speed.
  add_link_options(-Wl,-mllvm,-inline-threshold=0)
  set(CMAKE_EXECUTABLE_SUFFIX .wasm)

  add_executable(carom ${sources})
  carom_core(carom)
  target_link_options(carom PRIVATE -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=262144 -sMALLOC=emmalloc)
  if(CAROM_SIMD)
    target_compile_options(carom PRIVATE -msimd128)
    target_link_options(carom PRIVATE -msimd128)
  endif()

  # The two directions of the coder that puts carom.wasm into the JavaScript bundles.
  foreach(direction pack unpack)
    add_executable(${direction} tools/packer.c)
    target_link_options(${direction} PRIVATE -sINITIAL_MEMORY=9437184 -sMALLOC=none)
  endforeach()
  target_compile_definitions(pack PRIVATE ENCODE)

  # The loops of a step are built for speed, and the rest for size.
  set(hot src/index/grid.c src/index/grid_search.c src/motion/pairs.c src/motion/forecast.c src/motion/flight.c
          src/motion/solver.c src/world/links.c)
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS
                              "-O2;-fno-inline-functions;-fno-unroll-loops;-fno-vectorize;-fno-slp-vectorize")
  return()
endif()

# Shared, so that only the functions of carom.h are visible to a program.
add_library(carom SHARED ${sources})
add_library(carom::carom ALIAS carom)
carom_core(carom)
target_include_directories(carom INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(carom PRIVATE m)
set_target_properties(carom PROPERTIES PUBLIC_HEADER src/carom.h VERSION ${PROJECT_VERSION} SOVERSION 0)

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/carom)
install(TARGETS carom EXPORT carom INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT carom NAMESPACE carom:: FILE carom-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(carom-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/carom-config-version.cmake DESTINATION ${package_dir})

if(CAROM_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
