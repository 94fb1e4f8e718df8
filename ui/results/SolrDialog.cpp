#include "results/SolrDialog.h"

#include "base/Tr.h"
#include "engine/SettingChanges.h"
#include "profile/HostLogin.h"
#include "profile/ProfileFile.h"
#include "profile/SolrAddress.h"
#include "store/Crawls.h"
#include "store/Search.h"
#include "store/Series.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPointer>
#include <QProgressBar>

namespace cw {

namespace {

Result<QString> testConnection(const Workspace &workspace, const NetworkSetup &setup, const SolrLogin &login,
                               const std::stop_token &stopToken)
{
    const auto client = SolrClient::open(login, workspace, setup, stopToken);
    const Result<int64_t> count = client ? (*client)->test() : client.error();
    return count ? Result<QString>(
                       SolrDialog::tr("The collection can be read and written. Documents there: %L1.").arg(*count))
                 : count.error();
}

} // namespace

SolrDialog::SolrDialog(QWidget *parent, Workspace workspace, NetworkSetup setup, const Subject &subject)
    : Dialog(parent, tr("Flush to Solr"), QDialogButtonBox::Close, {95, 20}), m_workspace(std::move(workspace)),
      m_setup(std::move(setup)), m_isForProfile(subject.profile.has_value()),
      m_address(newFilterField("solrAddress", "http://localhost:8983/solr/pages")),
      m_user(newFilterField("solrLoginUser", tr("None"))),
      m_password(newFilterField("solrPassword", tr("The one in the keychain"))),
      m_variable(newFilterField("solrVariable", tr("None"))), m_what(new QComboBox),
      m_full(new QCheckBox(tr("Send &all, also those that have not changed"))), m_progress(new QProgressBar),
      m_outcome(new PlainLabel), m_test(buttons->addButton(tr("&Test connection"), QDialogButtonBox::ActionRole)),
      m_flush(buttons->addButton(tr("&Flush"), QDialogButtonBox::ActionRole)),
      m_reading(m_workspace,
                [this](const Result<Choices> &choices) {
                    if (choices)
                        offer(*choices);
                    else
                        showOutcome(choices.error());
                }),
      m_work([this](const Result<QString> &outcome) { showOutcome(outcome); })
{
    m_password->setEchoMode(QLineEdit::Password);
    m_what->setObjectName("solrSelection");
    m_outcome->setObjectName("solrOutcome");
    m_outcome->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_test->setObjectName("testSolrButton");
    m_flush->setObjectName("startFlushButton");
    m_progress->setRange(0, 0);
    m_test->setDefault(true);
    auto *form = new QFormLayout;
    form->addRow(tr("&Collection's address"), m_address);
    form->addRow(tr("&User"), m_user);
    form->addRow(tr("&Password"), m_password);
    form->addRow(tr("Or its &variable"), m_variable);
    form->addRow(tr("&Documents"), m_what);
    form->addRow({}, m_full);
    for (QLineEdit *field : {m_address, m_user, m_password, m_variable})
        field->setAccessibleName({});
    content->addLayout(columnOf({form, m_progress, m_outcome, LayoutPart::space()}));
    connect(m_test, &QPushButton::clicked, this, &SolrDialog::test);
    connect(m_flush, &QPushButton::clicked, this, &SolrDialog::flush);
    if (subject.profile)
        offerLogin(SolrLogin::of(*subject.profile));
    setBusy(true);
    m_reading.read([subject](Database &database, const std::stop_token &) { return readChoices(database, subject); });
}

SolrDialog::Choices SolrDialog::readChoices(Database &database, const Subject &subject)
{
    Choices choices{.collections = searchChoices(database).collections};
    if (subject.profile)
        choices.series = series::find(database, seriesKeyOf(*subject.profile)).id;
    else if (const Result<CrawlRecord> crawl = crawls::find(database, subject.handle))
        choices.series = crawl->series;
    for (const FlushPlan &plan : flushesOfProfiles(database)) {
        if (plan.selection.series == choices.series)
            choices.login = plan.login;
    }
    return choices;
}

void SolrDialog::offerLogin(const SolrLogin &login)
{
    m_address->setText(toQString(login.address));
    m_user->setText(toQString(login.user));
    m_variable->setText(toQString(login.passwordEnv));
}

void SolrDialog::offer(const Choices &choices)
{
    if (m_address->text().isEmpty())
        offerLogin(choices.login);
    const auto add = [this](const QString &label, const Selection &selection) {
        m_what->addItem(label);
        m_selections.push_back(selection);
    };
    if (choices.series != SeriesId::None)
        add(tr("Those of this profile"), {choices.series});
    add(tr("The whole index"), {});
    for (const QString &name : choices.collections)
        add(tr("The collection %1").arg(name), {SeriesId::None, name});
    // The documents of other profiles must not go to this one's collection by a slip.
    if (m_isForProfile && choices.series == SeriesId::None) {
        m_what->setPlaceholderText(tr("This profile has not been crawled yet"));
        m_what->setCurrentIndex(-1);
    }
    connect(m_what, &QComboBox::currentIndexChanged, this, [this] { setBusy(m_work.isBusy()); });
    setBusy(false);
}

void SolrDialog::setBusy(bool isBusy)
{
    m_test->setEnabled(!isBusy);
    m_flush->setEnabled(!isBusy && m_what->currentIndex() >= 0);
    m_progress->setVisible(isBusy);
    buttons->button(QDialogButtonBox::Close)->setText(isBusy ? tr("Stop") : tr("Close"));
}

/// A typed password is kept once Solr has accepted it.
void SolrDialog::run(Task task)
{
    const std::string password = m_password->text().toStdString();
    const FlushPlan plan{{m_address->text().toStdString(), m_user->text().trimmed().toStdString(),
                          password.empty() ? m_variable->text().trimmed().toStdString() : ""},
                         m_what->currentIndex() < 0 ? Selection() : m_selections.at(size_t(m_what->currentIndex())),
                         m_full->isChecked()};
    setBusy(true);
    m_outcome->clear();
    m_work.start([task = std::move(task), setup = m_setup, workspace = m_workspace, plan,
                  password](const std::stop_token &stopToken) -> Result<QString> {
        const Result<Url> address = parseSolrAddress(plan.login.address);
        if (!address)
            return address.error();
        if (password.empty())
            return task(setup, plan, stopToken);
        if (plan.login.user.empty())
            return Error{tr("A password needs a user.")};
        const std::string name = secretName(plan.login.user, address->origin());
        NetworkSetup trial = setup;
        trial.secrets = setup.secrets->with({{name, password}});
        if (Result<QString> tested = testConnection(workspace, trial, plan.login, stopToken); !tested)
            return tested;
        const QString note = keepPassword(*setup.secrets, name, password).note;
        const Result<QString> outcome = task(trial, plan, stopToken);
        return outcome ? Result<QString>(*outcome + '\n' + note) : outcome;
    });
}

void SolrDialog::test()
{
    run([workspace = m_workspace](const NetworkSetup &setup, const FlushPlan &plan, const std::stop_token &stopToken) {
        return testConnection(workspace, setup, plan.login, stopToken);
    });
}

void SolrDialog::flush()
{
    const auto show = [label = QPointer(m_outcome)](const FlushCounts &counts) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [label, counts] {
            if (label) {
                label->setMuted();
                label->setText(counts.describe());
            }
        });
    };
    run([workspace = m_workspace, show](const NetworkSetup &setup, const FlushPlan &plan,
                                        const std::stop_token &stopToken) -> Result<QString> {
        const Result<FlushCounts> counts = flushToSolr(workspace, setup, plan, {stopToken, show});
        return counts ? Result<QString>(tr("Solr is up to date. %1").arg(counts->describe())) : counts.error();
    });
}

void SolrDialog::showOutcome(const Result<QString> &outcome)
{
    setBusy(false);
    m_outcome->setTone(outcome ? Outcome::Indexed : Outcome::Failed);
    m_outcome->setText(outcome ? *outcome : outcome.error().message);
}

} // namespace cw
