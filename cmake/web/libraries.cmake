# The targets that cmake/libraries.cmake finds, built for the browser from the sources that
# toolchain.sh has put in WEB_SOURCES.
enable_language(C)
need_program(HB_SUBSET hb-subset)
need_program(ZOPFLI zopfli)
add_compile_options(-fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
add_link_options(-fwasm-exceptions -fexperimental-library)

# The system's own headers, but not those of its C library.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name IN ITEMS boost fmt google sodium sodium.h spdlog sqlite3.h toml++ uchardet utf8proc.h)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})

# web_library(ALIAS [SOURCES glob...] [INCLUDES folder...] [DEFINES definition...] [PRIVATE flag...])
#
# Paths start from WEB_SOURCES.
function(web_library alias)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;INCLUDES;DEFINES;PRIVATE")
  string(MAKE_C_IDENTIFIER ${alias} target)
  list(TRANSFORM arg_INCLUDES PREPEND ${WEB_SOURCES}/)
  list(TRANSFORM arg_SOURCES PREPEND ${WEB_SOURCES}/)
  if(arg_SOURCES)
    file(GLOB_RECURSE sources ${arg_SOURCES})
    list(FILTER sources EXCLUDE REGEX /tools/)
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES CXX_STANDARD 17)
    target_compile_options(${target} PRIVATE -w ${arg_PRIVATE})
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${target} SYSTEM ${scope} ${arg_INCLUDES})
  target_compile_definitions(${target} ${scope} ${arg_DEFINES})
  add_library(${alias} ALIAS ${target})
endfunction()

foreach(name IN ITEMS Boost::headers OpenGL::GL Threads::Threads)
  web_library(${name})
endforeach()
web_library(fmt::fmt DEFINES FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)
web_library(spdlog::spdlog)
web_library(tomlplusplus::tomlplusplus)

set(locale boost/libs/locale/src)
web_library(Boost::locale
  SOURCES ${locale}/codepage.cpp ${locale}/ids.cpp ${locale}/message.cpp ${locale}/mo_lambda.cpp
  INCLUDES ${locale}
  PRIVATE -DBOOST_LOCALE_SOURCE -DBOOST_LOCALE_WITH_ICONV)

# WebGL cannot offset a draw call's vertices, so 16 bits would not number them all.
web_library(PkgConfig::imgui
  SOURCES imgui/imgui.cpp imgui/imgui_draw.cpp imgui/imgui_tables.cpp imgui/imgui_widgets.cpp
          imgui/backends/imgui_impl_opengl3.cpp
  INCLUDES imgui
  DEFINES ImDrawIdx=unsigned IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_METRICS_WINDOW
          IMGUI_IMPL_OPENGL_ES3)

foreach(part IN ITEMS Crypto SSL)
  string(TOLOWER ${part} name)
  web_library(OpenSSL::${part} INCLUDES openssl/include)
  target_link_libraries(OpenSSL__${part} INTERFACE ${WEB_SOURCES}/openssl/lib${name}.a)
endforeach()

file(STRINGS ${WEB_SOURCES}/protobuf/cmake/libprotobuf-lite.cmake lite REGEX "\\.cc$")
list(TRANSFORM lite REPLACE ".*}" protobuf)
web_library(PkgConfig::protobuf SOURCES ${lite} INCLUDES protobuf/src)

web_library(PkgConfig::qrcodegen SOURCES qrcodegen/cpp/qrcodegen.cpp INCLUDES qrcodegen/cpp)
web_library(PkgConfig::sodium
  SOURCES sodium/src/libsodium/*.c
  PRIVATE -DCONFIGURED -DMINIMAL -DNATIVE_LITTLE_ENDIAN -I${headers}/sodium
          -I${WEB_SOURCES}/sodium/src/libsodium/include/sodium)
# With no log ahead of it, a database is one whole file after each commit.
web_library(SQLite::SQLite3
  SOURCES sqlite/sqlite3.c
  PRIVATE -Oz -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_WAL -DSQLITE_OMIT_JSON
          -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_DEPRECATED -DSQLITE_OMIT_SHARED_CACHE)
web_library(PkgConfig::uchardet SOURCES uchardet/src/[A-Zn]*.cpp uchardet/src/uchardet.cpp)
web_library(PkgConfig::utf8proc SOURCES utf8proc/utf8proc.c)
