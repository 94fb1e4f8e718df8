#pragma once

#include "fetch/NetworkSetup.h"
#include "hosts/HostDraft.h"
#include "store/Workspace.h"
#include "widgets/Background.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace cw {

class LinesEdit;
class PathEdit;
class PatternEdit;
class PlainLabel;

/// One host's login, and the test of it.
class HostLoginPane : public QWidget
{
    Q_OBJECT

public:
    /// The plan must outlive the pane.
    HostLoginPane(const Profile &plan, Workspace workspace, NetworkSetup setup);

    void load(const HostDraft &host);
    void store(HostDraft &host) const;
    /// Shows what follows from the host's present values.
    void review(const HostDraft &host, bool isValid);

signals:
    void changed();

private:
    void showTest(const Result<QString> &answer);
    void test();

    const Profile &m_plan;
    const Workspace m_workspace;
    const NetworkSetup m_setup;
    HostDraft m_host;
    QLineEdit *m_user;
    QLineEdit *m_password;
    QLineEdit *m_variable;
    QCheckBox *m_negotiates;
    QCheckBox *m_allowsPlaintextFtp;
    LinesEdit *m_headers;
    PathEdit *m_cookies;
    PatternEdit *m_loggedOut;
    QPushButton *m_test;
    PlainLabel *m_result;
    Background<Result<QString>> m_testing;
};

} // namespace cw
