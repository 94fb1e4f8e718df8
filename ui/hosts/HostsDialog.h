#pragma once

#include "fetch/NetworkSetup.h"
#include "hosts/HostDraft.h"
#include "store/Workspace.h"
#include "widgets/Background.h"
#include "widgets/Dialog.h"

class QLineEdit;
class QListWidget;

namespace cw {

class HostLoginPane;
class HostRulesPane;
class HostTrustPane;
class PlainLabel;

/// Edits the settings of single hosts. It lists those of the start points, and those that have rules.
class HostsDialog : public Dialog
{
    Q_OBJECT

public:
    HostsDialog(QWidget *parent, const Workspace &workspace, const NetworkSetup &setup, Profile plan);

    /// Without the hosts for which nothing is set, unless the user has named them.
    HostRuleMap rules() const;

private:
    void listHosts();
    QWidget *createDetails();
    void showHost(int row);
    void takeEdits();
    Status check() const;
    void savePasswords(const std::shared_ptr<Secrets> &secrets);

    const Profile m_plan;
    std::vector<HostDraft> m_hosts;
    /// Listed only because a start point is on them.
    std::vector<std::string> m_suggested;
    bool m_isShowing = false;
    QListWidget *m_list;
    QLineEdit *m_name;
    HostRulesPane *m_rules;
    HostLoginPane *m_login;
    HostTrustPane *m_trust;
    PlainLabel *m_problem;
    /// Gives what the user must know about where the passwords went.
    Background<QStringList> m_saving;
};

} // namespace cw
