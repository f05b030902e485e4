# What `./run package linux` makes: a .deb for each group below, and one archive.
include(GNUInstallDirs)
set(deploy ${PROJECT_SOURCE_DIR}/deploy)

# Debian wants a changelog in its own form, and compressed.
set(maintainer "Invaders Online <invaders-online@example.org>")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(${deploy}/debian/changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9nfk ${PROJECT_BINARY_DIR}/changelog COMMAND_ERROR_IS_FATAL ANY)

# install_program(TARGET COMPONENT PACKAGE [more of its documents...])
function(install_program target component package)
  set(documents ${CMAKE_INSTALL_DATADIR}/doc/${package})
  install(TARGETS ${target} COMPONENT ${component})
  install(FILES ${deploy}/copyright ${PROJECT_BINARY_DIR}/changelog.gz CHANGELOG.md ${ARGN}
          DESTINATION ${documents} COMPONENT ${component})
  install(DIRECTORY ${PROJECT_BINARY_DIR}/licences DESTINATION ${documents} COMPONENT ${component})
endfunction()

# The page, if `./run package` has been able to build it.
function(install_page component package)
  cmake_path(GET PROJECT_BINARY_DIR PARENT_PATH builds)
  install(DIRECTORY ${builds}/web DESTINATION ${CMAKE_INSTALL_DATADIR}/${package}
          COMPONENT ${component} OPTIONAL)
endfunction()

if(INVADERS_CLI)
  install_program(invaders-cli cli invaders-online-cli docs/clients.md)
endif()

if(INVADERS_SERVER)
  install_program(invaders-server server invaders-online-server
                  docs/hosting.md docs/several-servers.md ${deploy}/server.toml ${deploy}/haproxy.cfg
                  docs/browser.md ${deploy}/Caddyfile)
  install_page(server invaders-online-server)

  # Only in the .deb.
  install(FILES ${deploy}/server.toml DESTINATION /etc/invaders-online COMPONENT service)
  install(FILES ${deploy}/invaders-server.service DESTINATION /lib/systemd/system COMPONENT service)
  install(PROGRAMS ${deploy}/invaders-admin TYPE SBIN COMPONENT service)
endif()

if(INVADERS_DESKTOP)
  install_program(invaders client invaders-online docs/window.md)
  install_page(client invaders-online)
  install(FILES ${deploy}/invaders-online.desktop
          DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT client)
  install(FILES ${deploy}/invaders-online.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT client)
endif()

if(INVADERS_ARCHIVE)
  install(FILES README.md CHANGELOG.md DESTINATION . COMPONENT server)
  install(DIRECTORY docs DESTINATION . COMPONENT server)
endif()

# Debian has these as shared libraries only. Graphics and sound drivers are the system's own.
if(INVADERS_DESKTOP AND INVADERS_ARCHIVE)
  foreach(name IN ITEMS libbsd.so.0 libglfw.so.3 libmd.so.0 libopenal.so.1 libsndio.so.7.0)
    file(REAL_PATH /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/${name} library)
    install(FILES ${library} RENAME ${name} DESTINATION lib COMPONENT client)
  endforeach()
endif()

set(CPACK_PACKAGE_NAME invaders-online)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "card game Invaders, played over the network")
set(CPACK_PACKAGE_FILE_NAME invaders-online-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION net) # one in games would have to be in /usr/games
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME invaders-online)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The desktop client. It opens invaders:// links.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS libgl1) # which GLFW loads when it runs
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS libnotify-bin) # for notify-send
set(CPACK_DEBIAN_CLIENT_PACKAGE_SUGGESTS "fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_CLI_PACKAGE_NAME invaders-online-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command-line client, with simulation and load tests.")
set(CPACK_COMPONENT_SERVER_GROUP daemon)
set(CPACK_COMPONENT_SERVICE_GROUP daemon)
set(CPACK_DEBIAN_DAEMON_PACKAGE_NAME invaders-online-server)
set(CPACK_DEBIAN_DAEMON_DESCRIPTION "The server, as a systemd service. It needs no graphics.")
set(CPACK_DEBIAN_DAEMON_PACKAGE_DEPENDS "adduser, init-system-helpers (>= 1.52)")
set(CPACK_DEBIAN_DAEMON_PACKAGE_RECOMMENDS ca-certificates) # for notifications over HTTPS
set(CPACK_DEBIAN_DAEMON_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_DAEMON_PACKAGE_CONTROL_EXTRA PREPEND ${deploy}/debian/)
include(CPack)
