#include "hosts/HostsDialog.h"

#include "base/Tr.h"
#include "engine/SettingChanges.h"
#include "hosts/HostLoginPane.h"
#include "hosts/HostRulesPane.h"
#include "hosts/HostTrustPane.h"
#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "profile/HostRulesJson.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Question.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTabWidget>

#include <set>

namespace cw {

HostsDialog::HostsDialog(QWidget *parent, const Workspace &workspace, const NetworkSetup &setup, Profile plan)
    : Dialog(parent, tr("Host settings"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, {150, 32}),
      m_plan(std::move(plan)), m_list(new QListWidget), m_name(new QLineEdit), m_rules(new HostRulesPane(workspace)),
      m_login(new HostLoginPane(m_plan, workspace, setup)), m_trust(new HostTrustPane(m_plan, workspace, setup)),
      m_problem(new PlainLabel), m_saving([this](const QStringList &notes) {
          accept();
          if (!notes.isEmpty())
              tell(parentWidget(), notes.join('\n'));
      })
{
    m_list->setAccessibleName(tr("Hosts"));
    m_problem->setObjectName("hostProblem");
    m_problem->setTone(Outcome::Failed);
    auto *add = new QPushButton(tr("&Add host"));
    add->setObjectName("addHostButton");
    auto *remove = new QPushButton(tr("&Remove"));
    add->setAutoDefault(false);
    remove->setAutoDefault(false);
    QWidget *details = createDetails();
    content->addLayout(rowOf({{columnOf({{m_list, 1}, rowOf({add, remove})}), 1}, {details, 3}}), 1);
    content->addWidget(m_problem);

    connect(add, &QPushButton::clicked, this, [this] {
        m_hosts.emplace_back();
        m_list->addItem(QString());
        m_list->setCurrentRow(m_list->count() - 1);
        m_name->setFocus();
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        const int row = m_list->currentRow();
        m_list->setCurrentRow(-1);
        m_hosts.erase(m_hosts.begin() + row);
        delete m_list->takeItem(row);
        m_list->setCurrentRow(m_list->count() - 1);
        takeEdits();
    });
    const auto choose = [this, details, remove](int row) {
        details->setEnabled(row >= 0);
        remove->setEnabled(row >= 0);
        showHost(row);
        takeEdits();
    };
    connect(m_list, &QListWidget::currentRowChanged, this, choose);
    listHosts();
    choose(-1);
    m_list->setCurrentRow(0);
    submitWith([this, secrets = setup.secrets] { savePasswords(secrets); });
}

void HostsDialog::listHosts()
{
    std::set<std::string> sites;
    for (const auto &[name, rules] : m_plan.hosts) {
        m_hosts.push_back({name, rules});
        sites.insert(siteOfTypedHost(name));
    }
    for (const std::string &text : sampleStartUrls(m_plan)) {
        if (const auto url = Url::parse(text); url && !url->host().empty() && sites.emplace(url->site()).second)
            m_hosts.push_back({m_suggested.emplace_back(url->host())});
    }
    for (const HostDraft &host : m_hosts)
        m_list->addItem(toQString(host.name));
}

QWidget *HostsDialog::createDetails()
{
    m_name->setObjectName("host.name");
    m_name->setPlaceholderText("example.org");
    auto *label = new QLabel(tr("&Host name"));
    label->setBuddy(m_name);
    auto *tabs = new QTabWidget;
    tabs->setObjectName("hostTabs");
    tabs->addTab(m_rules, tr("Rules and &speed"));
    tabs->addTab(m_login, tr("&Login"));
    tabs->addTab(m_trust, tr("&Trust and ownership"));
    connect(m_name, &QLineEdit::textChanged, this, &HostsDialog::takeEdits);
    connect(m_rules, &HostRulesPane::changed, this, &HostsDialog::takeEdits);
    connect(m_login, &HostLoginPane::changed, this, &HostsDialog::takeEdits);
    return panelOf(columnOf({rowOf({label, {m_name, 1}}), {tabs, 1}}));
}

HostRuleMap HostsDialog::rules() const
{
    HostRuleMap rules;
    for (const HostDraft &host : m_hosts) {
        if (host.rules != HostRules() || !std::ranges::contains(m_suggested, host.name))
            rules[host.name] = host.rules;
    }
    return rules;
}

void HostsDialog::showHost(int row)
{
    const QScopedValueRollback showing(m_isShowing, true);
    const HostDraft host = row < 0 ? HostDraft() : m_hosts.at(size_t(row));
    m_name->setText(toQString(host.name));
    m_rules->load(host.rules);
    m_login->load(host);
}

void HostsDialog::takeEdits()
{
    if (m_isShowing)
        return;
    HostDraft none;
    HostDraft &host = m_list->currentItem() ? m_hosts.at(size_t(m_list->currentRow())) : none;
    if (QListWidgetItem *item = m_list->currentItem()) {
        item->setText(m_name->text().trimmed());
        host.name = item->text().toStdString();
        m_rules->store(host.rules);
        m_login->store(host);
    }
    const Status valid = check();
    m_problem->showText(getErrorMessage(valid));
    setAcceptable(bool(valid));
    m_login->review(host, bool(valid));
    m_trust->review(host, bool(valid));
}

Status HostsDialog::check() const
{
    std::set<std::string> names;
    for (const HostDraft &host : m_hosts) {
        if (!names.insert(host.name).second)
            return Error{tr("Two entries have the same host name.")};
        if (!host.password.empty() && !needsPassword(host.rules))
            return Error{
                tr("%1: A password needs a user, or a header that refers to ${password}.").arg(toQString(host.name))};
    }
    return checkHostRules(rules());
}

void HostsDialog::savePasswords(const std::shared_ptr<Secrets> &secrets)
{
    Secrets::Values typed;
    for (const HostDraft &host : m_hosts)
        typed.merge(host.secrets(m_plan));
    m_saving.start([typed, secrets](const std::stop_token &) {
        QStringList notes;
        for (const auto &[name, password] : typed) {
            if (const KeptPassword kept = keepPassword(*secrets, name, password); !kept.isInKeychain)
                notes << kept.note;
        }
        return notes;
    });
}

} // namespace cw
