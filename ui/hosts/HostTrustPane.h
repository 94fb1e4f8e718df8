#pragma once

#include "fetch/NetworkSetup.h"
#include "hosts/HostDraft.h"
#include "store/Workspace.h"
#include "widgets/Background.h"

#include <QWidget>

class QPushButton;

namespace cw {

class PlainLabel;

/// What the workspace, not the profile, knows of one host: its trusted certificate, and the proof of ownership. Its
/// buttons act at once.
class HostTrustPane : public QWidget
{
    Q_OBJECT

public:
    /// The plan must outlive the pane.
    HostTrustPane(const Profile &plan, Workspace workspace, NetworkSetup setup);

    void review(const HostDraft &host, bool isValid);

private:
    QPushButton *newButton(const char *objectName, const QString &text, std::function<void()> action);
    void chooseFile(const QString &title, const QString &nameToSave, std::function<void(const QString &)> use);
    void trust(const QString &certificateFile);
    void saveToken(const QString &path);
    void verify();
    void showState(const Status &outcome);

    const Profile &m_plan;
    const Workspace m_workspace;
    const NetworkSetup m_setup;
    HostDraft m_host;
    Url m_site;
    PlainLabel *m_certificate;
    PlainLabel *m_ownership;
    PlainLabel *m_problem;
    QPushButton *m_forget;
    QPushButton *m_saveToken;
    QPushButton *m_verify;
    Background<Status> m_verifying;
};

} // namespace cw
