#pragma once

#include <QString>

namespace cw::test {

/// Gives this process and its children a loopback network and a table of mounts of their own. Call it before any thread
/// starts. False if the system does not allow it.
bool enterOwnNamespaces();
inline constexpr const char *noNamespaces = "This system allows no user namespaces.";

// These need enterOwnNamespaces().
void setLoopbackUp(bool isUp);
/// Gives loopback a second IPv4 address, which a server then takes for another machine's.
void addLoopbackAlias(const char *address);
/// Puts an empty disk of this size over the folder.
void mountDisk(const QString &folder, int64_t bytes);
void unmountDisk(const QString &folder);

} // namespace cw::test
