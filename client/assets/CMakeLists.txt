# Type and art are linked into the client, so that it runs from anywhere.
set(pictures "")
list(TRANSFORM INVADERS_GAMES REPLACE "(.+)" "../games/\\1/art/*.svg" OUTPUT_VARIABLE games_art)
file(GLOB drawings CONFIGURE_DEPENDS art/*.svg ${games_art})
set_property(GLOBAL PROPERTY DRAWINGS ${drawings})

add_library(client_assets STATIC)
target_link_libraries(client_assets PUBLIC project_options)
use_folders(client/assets client_assets common/base)
if(EMSCRIPTEN)
  # Five sixths of Inter is never drawn. These are the letters that ui::Toolkit takes.
  foreach(font IN LISTS fonts)
    cmake_path(GET font FILENAME name)
    if(name MATCHES ^Inter)
      set(subset ${CMAKE_CURRENT_BINARY_DIR}/${name})
      execute_process(COMMAND ${HB_SUBSET} ${font}
                              --unicodes=20-17f,1a0-1b0,386-45f,1ea0-1ef9,2010-2026,2212
                              --layout-features= --no-hinting --output-file=${subset}
                      COMMAND_ERROR_IS_FATAL ANY)
      list(TRANSFORM fonts REPLACE ^${font}$ ${subset})
    endif()
  endforeach()
endif()
embed_files(client_assets assets::fonts ${fonts})
if(EMSCRIPTEN)  # a browser draws the SVGs itself
  return()
endif()

# The zoom is that of a large ui::Picture. As PNGs they would take four times the room.
foreach(drawing IN LISTS drawings)
  cmake_path(GET drawing STEM name)
  set(picture ${CMAKE_CURRENT_BINARY_DIR}/${name}.webp)
  add_custom_command(
    OUTPUT ${picture}
    COMMAND ${RSVG_CONVERT} --zoom 2.4 --output ${name}.png ${drawing}
    COMMAND ${CWEBP} -quiet -q 95 -m 1 ${name}.png -o ${picture}
    BYPRODUCTS ${name}.png
    DEPENDS ${drawing}
    COMMENT "Rasterising ${name}")
  list(APPEND pictures ${picture})
endforeach()

embed_files(client_assets assets::pictures ${pictures})
