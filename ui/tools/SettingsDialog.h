#pragma once

#include "fetch/NetworkSetup.h"
#include "store/Workspace.h"
#include "widgets/Background.h"
#include "widgets/Dialog.h"

namespace cw {

/// The workspace's settings, and the window's language.
class SettingsDialog : public Dialog
{
    Q_OBJECT

public:
    SettingsDialog(QWidget *parent, const Workspace &workspace, const NetworkSetup &setup);

private:
    Banner *m_errors;
    /// The keychain may keep it waiting.
    Background<Result<QString>> m_saving;
};

} // namespace cw
