#pragma once

#include "fetch/Secrets.h"
#include "profile/WorkspaceSettings.h"
#include "store/Workspace.h"

#include <QMap>

namespace cw {

/// Checks and saves values for the settings by their names in the file, and for certificate.HOST: all, or none. An
/// empty value unsets one. Returns a note for the user, which may be empty.
Result<QString> changeSettings(const Workspace &workspace, const QMap<QString, QString> &values, Secrets &secrets);

/// Nothing for the environment's proxy; empty for none.
std::optional<std::string> proxyOf(const WorkspaceSettings &settings);
Result<std::optional<std::string>> proxyWithPassword(const WorkspaceSettings &settings, const Secrets &secrets);

struct KeptPassword {
    bool isInKeychain = false;
    /// Says where it went.
    QString note;
};

/// It may block.
KeptPassword keepPassword(Secrets &secrets, const std::string &name, const std::string &password);

} // namespace cw
