#include "hosts/HostTrustPane.h"

#include "base/Tr.h"
#include "engine/Ownership.h"
#include "engine/SettingChanges.h"
#include "policy/HostPolicy.h"
#include "profile/TextFile.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"

#include <QFileDialog>
#include <QPushButton>

namespace cw {

HostTrustPane::HostTrustPane(const Profile &plan, Workspace workspace, NetworkSetup setup)
    : m_plan(plan), m_workspace(std::move(workspace)), m_setup(std::move(setup)), m_certificate(new PlainLabel),
      m_ownership(new PlainLabel), m_problem(new PlainLabel),
      m_forget(newButton("forgetCertificateButton", tr("&Forget it"), [this] { trust({}); })),
      m_saveToken(newButton("saveTokenButton", tr("Sa&ve token file..."),
                            [this] {
                                chooseFile(tr("Token file"), OwnershipClaim::fileName,
                                           [this](const QString &path) { saveToken(path); });
                            })),
      m_verify(newButton("verifyButton", tr("V&erify"), [this] { verify(); })),
      m_verifying([this](const Status &proven) { showState(proven); })
{
    QPushButton *choose = newButton("trustCertificateButton", tr("Trust one cert&ificate..."), [this] {
        chooseFile(tr("The host's certificate"), {}, [this](const QString &path) { trust(path); });
    });
    m_certificate->setObjectName("certificateState");
    m_ownership->setObjectName("ownershipState");
    m_problem->setObjectName("trustProblem");
    m_problem->setTone(Outcome::Failed);
    auto *remark = new PlainLabel(tr("These belong to the workspace, not to the profile, and are saved at once."));
    remark->setMuted();
    setLayout(columnOf({remark, newCaption(tr("Certificate")), m_certificate,
                        rowOf({choose, m_forget, LayoutPart::space()}), newCaption(tr("Ownership")), m_ownership,
                        rowOf({m_saveToken, m_verify, LayoutPart::space()}), m_problem, LayoutPart::space()}));
}

QPushButton *HostTrustPane::newButton(const char *objectName, const QString &text, std::function<void()> action)
{
    auto *button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, std::move(action));
    return button;
}

void HostTrustPane::chooseFile(const QString &title, const QString &nameToSave,
                               std::function<void(const QString &)> use)
{
    auto *dialog = new QFileDialog(this, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(nameToSave.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog->selectFile(nameToSave);
    connect(dialog, &QFileDialog::fileSelected, this, std::move(use));
    dialog->open();
}

void HostTrustPane::review(const HostDraft &host, bool isValid)
{
    m_host = host;
    m_site = (isValid ? host.startPoint(m_plan) : std::nullopt).value_or(Url());
    m_verifying.cancel();
    setEnabled(!m_site.host().empty());
    showState(Status());
}

void HostTrustPane::trust(const QString &certificateFile)
{
    const Result<QString> changed =
        changeSettings(m_workspace, {{"certificate." + toQString(m_site.host()), certificateFile}}, *m_setup.secrets);
    showState(toStatus(changed));
}

void HostTrustPane::saveToken(const QString &path)
{
    const Result<OwnershipClaim> claim = claimOwnership(m_workspace, m_site);
    showState(claim ? writeFileAtomically(path, claim->token.toUtf8() + '\n') : claim.error());
}

void HostTrustPane::verify()
{
    m_problem->clear();
    m_ownership->setText(tr("Asking the site..."));
    NetworkSetup setup = m_setup;
    setup.secrets = m_setup.secrets->with(m_host.secrets(m_plan));
    m_verifying.start(
        [workspace = m_workspace, site = m_site, plan = m_host.alone(m_plan), setup](const std::stop_token &stopToken) {
            return proveOwnership(workspace, site, plan, setup, stopToken);
        });
}

void HostTrustPane::showState(const Status &outcome)
{
    const Result<WorkspaceSettings> stored = WorkspaceSettings::read(m_workspace.folder());
    WorkspaceSettings settings = stored ? *stored : WorkspaceSettings();
    m_problem->setText(stored ? getErrorMessage(outcome) : stored.error().message);

    const QString certificate = settings.certificates[std::string(m_site.site())];
    m_certificate->setText(certificate.isEmpty() ? tr("Its certificate must come from a trusted authority. For a "
                                                      "staging host, you can trust one certificate instead.")
                                                 : tr("Only the certificate in %1 is trusted.").arg(certificate));
    m_forget->setEnabled(!certificate.isEmpty());

    const WorkspaceSettings::Ownership claim = settings.ownership[std::string(m_site.site())];
    const QString place = toQString(m_site.origin()) + '/' + OwnershipClaim::fileName;
    m_ownership->setText(
        claim.isProven    ? tr("You have proven that it is yours, so it is asked as fast as the profile says.")
        : m_site.isHttp() ? tr("A public host gets at most %1 requests at once, and a wait of at least %2 ms. To lift "
                               "that, save the token file, serve it as %3, and verify.")
                                .arg(QString::number(HostPolicy::publicHostLimit.parallel),
                                     QString::number(HostPolicy::publicHostLimit.delay.count()), place)
                          : tr("Ownership is proven over http or https."));
    m_saveToken->setEnabled(m_site.isHttp());
    m_verify->setEnabled(m_site.isHttp() && !claim.token.isEmpty());
}

} // namespace cw
