# Whoever publishes a package sets these two.
set(CRAWLWRIGHT_MAINTAINER "Crawlwright developers <developers@crawlwright.invalid>" CACHE STRING "Named in the package")
set(CRAWLWRIGHT_HOMEPAGE https://crawlwright.invalid/ CACHE STRING "Named in the AppStream data")

string(TIMESTAMP day "%Y-%m-%d" UTC)
string(TIMESTAMP moment "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(crawlwright.desktop.in ${CRAWLWRIGHT_ID}.desktop @ONLY)
configure_file(metainfo.xml.in ${CRAWLWRIGHT_ID}.metainfo.xml @ONLY)
configure_file(mime.xml.in ${CRAWLWRIGHT_ID}.xml @ONLY)
configure_file(crawlwright.1.in crawlwright.1 @ONLY)
configure_file(changelog.in changelog @ONLY)

set(made ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT crawlwright-cli.1.gz crawlwright.1.gz changelog.gz
    COMMAND crawlwright-cli man > crawlwright-cli.1
    COMMAND gzip -9nkf crawlwright-cli.1 crawlwright.1 changelog
    DEPENDS crawlwright-cli ${made}/crawlwright.1 ${made}/changelog)
add_custom_target(man-pages ALL DEPENDS crawlwright-cli.1.gz)

set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${data}/doc/crawlwright)
install(TARGETS crawlwright crawlwright-cli)
install(TARGETS crawlwright-helper DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/crawlwright)
install(FILES ${made}/${CRAWLWRIGHT_ID}.desktop DESTINATION ${data}/applications)
install(FILES ${made}/${CRAWLWRIGHT_ID}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${made}/${CRAWLWRIGHT_ID}.xml DESTINATION ${data}/mime/packages)
install(FILES ../resources/crawlwright.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${CRAWLWRIGHT_ID}.svg)
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME crawlwright-cli)
install(FILES ${made}/crawlwright.1.gz ${made}/crawlwright-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../README.md ../CHANGELOG.md copyright ${made}/changelog.gz DESTINATION ${doc})
install(DIRECTORY ../docs DESTINATION ${doc})
install(DIRECTORY ../resources/solr DESTINATION ${data}/crawlwright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME crawlwright)
set(CPACK_PACKAGE_CONTACT ${CRAWLWRIGHT_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "web crawler that shows what a plan will do before it runs")
set(CPACK_PACKAGE_DESCRIPTION "Crawlwright plans, runs and searches web crawls, in a window or on the
command line. It has the options of YaCy's Expert Crawl Start, finds broken
links, reads PDF and Office files, and flushes its index to Solr.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or read at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, poppler-data, qt6-qpa-plugins, qt6-translations-l10n, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "chromium, libloc-database")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-keyring, qt6-wayland, redis-server")
include(CPack)
