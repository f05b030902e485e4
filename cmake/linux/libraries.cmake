# The targets that cmake/libraries.cmake finds, for programs that must run on other systems too.
#
# A library that each release of Debian names differently is always linked in. The .deb files take
# the rest from the system, which keeps them patched. The archive can count on no library at all.
option(INVADERS_ARCHIVE "Link the programs for the archive, and not for the .deb files" OFF)
include(${CMAKE_CURRENT_LIST_DIR}/../sources/library.cmake)
if(INVADERS_DESKTOP)
  need_program(CWEBP cwebp)
  need_program(RSVG_CONVERT rsvg-convert)
endif()
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

foreach(name IN ITEMS Boost::headers CLI11::CLI11 LEMON::headers nlohmann_json::nlohmann_json
                      tomlplusplus::tomlplusplus)
  source_library(${name})
endforeach()
add_boost_locale()
add_fmt_and_spdlog()

set(system /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE})
source_library(OpenGL::GL LINKS GL)
source_library(PkgConfig::openal LINKS openal)
built_library(PkgConfig::miniupnpc ${system}/libminiupnpc.a)
built_library(PkgConfig::protobuf ${system}/libprotobuf-lite.a)
built_library(PkgConfig::utf8proc ${system}/libutf8proc.a)
if(INVADERS_DESKTOP)
  pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo) # the system's, as its fonts are
  built_library(stb ${system}/libstb.a)
  built_library(PkgConfig::imgui ${system}/libimgui.a stb glfw)
  built_library(PkgConfig::qrcodegen ${system}/libqrcodegencpp.a)
  target_include_directories(PkgConfig::imgui INTERFACE /usr/include/imgui /usr/include/stb)
  target_include_directories(PkgConfig::qrcodegen INTERFACE /usr/include/qrcodegen)
endif()

if(INVADERS_ARCHIVE)
  set(suffix .a)
  add_libpq(linux)
  add_library(arc4random STATIC ${CMAKE_CURRENT_LIST_DIR}/arc4random.c)
  link_libraries($<LINK_LIBRARY:WHOLE_ARCHIVE,arc4random>)
  # With the older kind of search path, the libraries in lib/ find each other too.
  add_link_options(-static-libgcc -static-libstdc++ -Wl,--disable-new-dtags)
  set(CMAKE_INSTALL_RPATH $ORIGIN/../lib)
  set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
else()
  set(suffix .so)
  set(CMAKE_SKIP_RPATH ON)
  built_library(PostgreSQL::PostgreSQL ${system}/libpq.so)
endif()
target_include_directories(PostgreSQL::PostgreSQL INTERFACE /usr/include/postgresql)
built_library(OpenSSL::Crypto ${system}/libcrypto${suffix})
built_library(OpenSSL::SSL ${system}/libssl${suffix} OpenSSL::Crypto)
built_library(PkgConfig::sodium ${system}/libsodium${suffix})
built_library(PkgConfig::uchardet ${system}/libuchardet${suffix})
built_library(PkgConfig::webp ${system}/libwebp${suffix})
built_library(SQLite::SQLite3 ${system}/libsqlite3${suffix})

add_compile_options(-fstack-protector-strong -D_FORTIFY_SOURCE=2)
add_link_options(-Wl,--as-needed,-z,relro,-z,now)
