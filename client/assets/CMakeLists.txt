# Type and art are linked into the client, so that it runs from anywhere.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

set(fonts "")
foreach(name IN ITEMS Inter-Regular.otf Inter-SemiBold.otf Play-Bold.ttf fontawesome-webfont.ttf)
  find_file(FONT_${name} ${name} REQUIRED
    PATHS /usr/share/fonts
    PATH_SUFFIXES opentype/inter truetype/play truetype/font-awesome)
  list(APPEND fonts ${FONT_${name}})
endforeach()

set(pictures "")
file(GLOB drawings CONFIGURE_DEPENDS art/*.svg)
foreach(drawing IN LISTS drawings)
  cmake_path(GET drawing STEM name)
  set(small ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
  set(large ${CMAKE_CURRENT_BINARY_DIR}/${name}_large.png)
  add_custom_command(
    OUTPUT ${small} ${large}
    COMMAND ${RSVG_CONVERT} --zoom 1.25 --output ${small} ${drawing}
    COMMAND ${RSVG_CONVERT} --zoom 2.4 --output ${large} ${drawing}
    DEPENDS ${drawing}
    COMMENT "Rasterising ${name}")
  list(APPEND pictures ${small} ${large})
endforeach()

add_library(client_assets STATIC ${pictures})
target_link_libraries(client_assets PUBLIC project_options)
embed_files(client_assets assets::fonts ${fonts})
embed_files(client_assets assets::pictures ${pictures})
