#include "hosts/HostLoginPane.h"

#include "base/Tr.h"
#include "engine/Prober.h"
#include "profile/HostLogin.h"
#include "profile/Option.h"
#include "tools/PatternEdit.h"
#include "widgets/Layouts.h"
#include "widgets/PathEdit.h"
#include "widgets/PlainLabel.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace cw {

namespace {

QLineEdit *newField(const char *objectName, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(placeholder);
    return field;
}

} // namespace

HostLoginPane::HostLoginPane(const Profile &plan, Workspace workspace, NetworkSetup setup)
    : m_plan(plan), m_workspace(std::move(workspace)), m_setup(std::move(setup)),
      m_user(newField("host.user", tr("For Basic, Digest, NTLM (DOMAIN\\name), ftp and smb"))),
      m_password(newField("host.password", tr("Goes to the system keychain; leave empty to keep the saved one"))),
      m_variable(newField("host.passwordEnv", tr("The name of an environment variable, instead of the keychain"))),
      m_negotiates(new QCheckBox(tr("Use my &Kerberos ticket (Negotiate)"))),
      m_allowsPlaintextFtp(new QCheckBox(tr("Send the ftp password even without TLS"))), m_headers(new LinesEdit),
      m_cookies(new PathEdit("host.cookieFile", tr("Cookies file"), tr("A cookies.txt exported from a browser"))),
      m_loggedOut(new PatternEdit("host.loggedOutPattern", tr("Logged out if it matches"))),
      m_test(new QPushButton(tr("T&est login"))), m_result(new PlainLabel),
      m_testing(std::bind_front(&HostLoginPane::showTest, this))
{
    m_password->setEchoMode(QLineEdit::Password);
    m_negotiates->setObjectName("host.negotiate");
    m_allowsPlaintextFtp->setObjectName("host.allowPlaintextFtp");
    m_headers->setObjectName("host.headers");
    m_headers->setPlaceholderText("Authorization: Bearer ${password}");
    m_loggedOut->setToolTip(
        tr("If a page's source or a redirect's target matches, the session is lost and the host is held."));
    m_loggedOut->setPlaceholder(tr("Such as .*Please sign in.* or .*/login\\?.*"));
    m_test->setObjectName("testLoginButton");
    m_test->setAutoDefault(false);
    m_result->setObjectName("loginResult");

    auto *form = new QFormLayout;
    form->addRow(tr("&User"), m_user);
    form->addRow(tr("&Password"), m_password);
    form->addRow(tr("Password &variable"), m_variable);
    form->addRow(QString(), m_negotiates);
    form->addRow(QString(), m_allowsPlaintextFtp);
    form->addRow(tr("E&xtra headers"), m_headers);
    form->addRow(tr("Cookies &file"), m_cookies);
    form->addRow(tr("Lo&gged out if it matches"), m_loggedOut);
    setLayout(columnOf({form, rowOf({m_test, {m_result, 1}}), LayoutPart::space()}));

    for (const QLineEdit *field : {m_user, m_password, m_variable, m_cookies->field})
        connect(field, &QLineEdit::textChanged, this, &HostLoginPane::changed);
    connect(m_negotiates, &QCheckBox::toggled, this, &HostLoginPane::changed);
    connect(m_allowsPlaintextFtp, &QCheckBox::toggled, this, &HostLoginPane::changed);
    connect(m_headers, &LinesEdit::edited, this, &HostLoginPane::changed);
    connect(m_loggedOut, &PatternEdit::changed, this, &HostLoginPane::changed);
    connect(m_test, &QPushButton::clicked, this, &HostLoginPane::test);
}

void HostLoginPane::load(const HostDraft &host)
{
    m_user->setText(toQString(host.rules.user));
    m_password->setText(toQString(host.password));
    m_variable->setText(toQString(host.rules.passwordEnv));
    m_negotiates->setChecked(host.rules.negotiates);
    m_allowsPlaintextFtp->setChecked(host.rules.allowsPlaintextFtp);
    m_headers->setLines(host.rules.headers);
    m_cookies->field->setText(toQString(host.rules.cookieFile));
    m_loggedOut->setLines(host.rules.loggedOutPattern);
}

void HostLoginPane::store(HostDraft &host) const
{
    const QString cookies = m_cookies->field->text().trimmed();
    host.rules.user = m_user->text().trimmed().toStdString();
    host.password = m_password->text().toStdString();
    host.rules.passwordEnv = m_variable->text().trimmed().toStdString();
    host.rules.negotiates = m_negotiates->isChecked();
    host.rules.allowsPlaintextFtp = m_allowsPlaintextFtp->isChecked();
    host.rules.headers = m_headers->lines();
    host.rules.cookieFile = cookies.isEmpty() ? "" : QFileInfo(cookies).absoluteFilePath().toStdString();
    host.rules.loggedOutPattern = m_loggedOut->lines();
}

void HostLoginPane::review(const HostDraft &host, bool isValid)
{
    m_host = host;
    m_testing.cancel();
    m_password->setEnabled(host.rules.passwordEnv.empty() && !host.rules.negotiates);
    m_test->setEnabled(isValid && hasLogin(host.rules));
    m_result->setMuted();
    m_result->setText(
        isValid && !host.name.empty()
            ? tr("A login is sent only to %1.").arg(joinLines(loginOriginsOf(m_plan, host.name)).replace('\n', ", "))
            : QString());
}

void HostLoginPane::test()
{
    NetworkSetup setup = m_setup;
    setup.secrets = m_setup.secrets->with(m_host.secrets(m_plan));
    const ProbePlan plan{m_host.alone(m_plan), {m_host.startPoint(m_plan).value_or(Url())}, true, m_workspace.folder()};
    m_result->setMuted();
    m_result->setText(tr("Asking %1...").arg(toQString(plan.urls.front().href())));
    m_testing.start([plan, setup](const std::stop_token &stopToken) -> Result<QString> {
        const auto probes = probe(plan, setup, stopToken);
        return probes ? probes->front().describeLogin() : probes.error();
    });
}

void HostLoginPane::showTest(const Result<QString> &answer)
{
    m_result->setTone(answer ? Outcome::Indexed : Outcome::Failed);
    m_result->setText(answer ? *answer : answer.error().message);
}

} // namespace cw
