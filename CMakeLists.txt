cmake_minimum_required(VERSION 3.16)
project(carom VERSION 0.1.0 LANGUAGES C)

option(CAROM_TESTS "Build the C tests, under ASan and UBSan" OFF)
option(CAROM_SIMD "Use SIMD in the wasm build" ON)

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.c)

# CMake knows C17 by name only from 3.21 on.
add_compile_options(-std=c17 -Wall -Wextra -Wconversion)
# Fused multiply-adds would round differently from one platform to the next.
add_compile_options(-ffp-contract=off -fno-math-errno)

function(carom_core target)
  target_include_directories(${target} PRIVATE src)
  target_compile_definitions(${target} PRIVATE CAROM_BUILD $<$<CONFIG:Debug>:CAROM_VALIDATE>)
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden)
endfunction()

if(EMSCRIPTEN)
  set(flags -O2 -fno-unroll-loops -flto -mbulk-memory -mnontrapping-fptoint -msign-ext)
  if(CAROM_SIMD)
    list(APPEND flags -msimd128)
  endif()
  add_compile_options(${flags})
  add_link_options(${flags} --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0)
  # Binaryen would merge the whole step into one function, and a browser compiles all of a function on its first call.
  add_link_options(-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=200)
  set(CMAKE_EXECUTABLE_SUFFIX .wasm)

  # The default allocator needs no constructor, so a host need not call _initialize.
  function(carom_module target folders)
    list(FILTER sources INCLUDE REGEX "^src/(base|geometry|index|${folders})/")
    add_executable(${target} ${sources})
    carom_core(${target})
    target_link_options(${target} PRIVATE -sTOTAL_STACK=65536 -sINITIAL_MEMORY=262144 -sALLOW_MEMORY_GROWTH)
  endfunction()
  carom_module(carom "bodies|motion|draw|world")
  carom_module(layout "layout")

  # A page waits for carom.wasm before its first frame, so the code that sets up a world is built for size.
  set(cold_geometry "boundary|flatten|outline_|polyline|segment_slabs|stroke")
  set(cold_world "drag|joints|measure|separate|snapshot|spawn|world")
  set(cold_sources ${sources})
  list(FILTER cold_sources INCLUDE REGEX "^src/(geometry/(${cold_geometry})|world/(${cold_world}))")
  set_source_files_properties(${cold_sources} PROPERTIES
    COMPILE_OPTIONS "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,carom>:-Os>")

  # Circle against circle, for programs that import nothing else. It has one page of memory, and no allocator.
  add_executable(circles src/geometry/relate.c)
  carom_core(circles)
  target_link_options(circles PRIVATE -sTOTAL_STACK=4096 -sINITIAL_MEMORY=65536 -Wl,--export=__heap_base)
  return()
endif()

# Shared, so that only the functions of the two headers are visible to a program.
add_library(carom SHARED ${sources})
add_library(carom::carom ALIAS carom)
carom_core(carom)
target_include_directories(carom INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(carom PRIVATE m)
set_target_properties(carom PROPERTIES PUBLIC_HEADER "src/carom.h;src/carom_layout.h")
set_target_properties(carom PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1)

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
