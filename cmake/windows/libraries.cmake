# The targets that cmake/libraries.cmake finds, built for Windows and linked into each program.
need_program(CWEBP cwebp)
need_program(ICOTOOL icotool)
need_program(RSVG_CONVERT rsvg-convert)

add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN
  _POSIX_THREAD_SAFE_FUNCTIONS # for localtime_r
  BOOST_SYSTEM_USE_UTF8)
# A batch has more sections than the usual format can count. The stack is as large as on Linux.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# MinGW keeps values in the registers that its own copy of an inline function leaves alone, but the
# linker may take another file's copy, which overwrites them.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-ipa-ra>)
add_compile_options(-fstack-protector-strong)
add_link_options(-static -fstack-protector-strong -Wl,--stack,0x800000)
# In C++23, type_info's operator== is both inline and in the library (GCC bug 110572).
add_link_options(-Wl,--allow-multiple-definition)

include(${CMAKE_CURRENT_LIST_DIR}/standard_library.cmake)

set(system windows)
include(${CMAKE_CURRENT_LIST_DIR}/../sources/cross.cmake)
add_fmt_and_spdlog()

source_library(CLI11::CLI11)
source_library(LEMON::headers)
source_library(nlohmann_json::nlohmann_json)
source_library(OpenGL::GL LINKS opengl32)
source_library(Threads::Threads)
target_link_libraries(Boost__headers INTERFACE mswsock ws2_32)
target_link_libraries(OpenSSL::Crypto INTERFACE crypt32 ws2_32)
target_compile_definitions(PkgConfig__sodium PRIVATE HAVE_TI_MODE)

add_libpq(windows secur32 shell32)
target_include_directories(PostgreSQL::PostgreSQL INTERFACE /usr/include/postgresql)

set(glfw_files context.c egl_context.c init.c input.c monitor.c osmesa_context.c vulkan.c
               wgl_context.c win32_*.c window.c)
list(TRANSFORM glfw_files PREPEND glfw/src/)
source_library(glfw SOURCES ${glfw_files} INCLUDES glfw/include PRIVATE -D_GLFW_WIN32 LINKS gdi32)
target_sources(PkgConfig__imgui PRIVATE ${library_sources}/imgui/backends/imgui_impl_glfw.cpp)
target_link_libraries(PkgConfig__imgui PRIVATE glfw imm32)

source_library(PkgConfig::webp
  SOURCES webp/src/dec/*.c webp/src/dsp/*.c webp/src/utils/*.c PRIVATE -I${library_sources}/webp)

set(UPNPC_BUILD_SAMPLE OFF CACHE INTERNAL "")
set(UPNPC_BUILD_SHARED OFF CACHE INTERNAL "")
set(UPNPC_BUILD_TESTS OFF CACHE INTERNAL "")
set(UPNPC_NO_INSTALL ON CACHE INTERNAL "")
add_subdirectory(${library_sources}/miniupnpc miniupnpc EXCLUDE_FROM_ALL SYSTEM)
target_compile_options(libminiupnpc-static PRIVATE -w)
source_library(PkgConfig::miniupnpc LINKS libminiupnpc-static)

if(INVADERS_TESTS)
  set(INSTALL_GTEST OFF CACHE INTERNAL "")
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
endif()
