#include "monitor/RulesDialog.h"

#include "base/Ascii.h"
#include "plan/OptionEditor.h"
#include "plan/OptionForm.h"
#include "plan/PlanTools.h"
#include "policy/PlanSummary.h"
#include "profile/Settings.h"
#include "profile/WorkspaceSettings.h"
#include "widgets/Banner.h"
#include "widgets/GridModel.h"
#include "widgets/Layouts.h"
#include "widgets/TableView.h"

#include <QPushButton>

namespace cw {

namespace {

/// Start points are added with a command of their own, and how text is read cannot change for pages already read.
bool isRule(const Option &option)
{
    if (option.group == OptionGroup::Start)
        return std::holds_alternative<IntegerField>(option.field) || option.name == QLatin1StringView("range");
    const bool isRuleOnText = ascii::hasWord("contentTypes ignoredTextKeepsLinks", option.name);
    return (option.group != OptionGroup::Text || isRuleOnText) && option.group != OptionGroup::Speed &&
           option.group < OptionGroup::Finish;
}

} // namespace

void RulesDialog::openFor(QWidget *parent, CrawlFeed &feed, const QString &handle, Topic topic, const QString &option,
                          int line)
{
    auto *dialog = new RulesDialog(parent, feed, handle, topic);
    dialog->m_firstOption = option;
    dialog->m_firstLine = line;
    dialog->m_profileRead.read([handle](Database &database, const std::stop_token &) {
        const Result<Profile> profile = crawls::profile(database, crawls::idOf(database, handle));
        return profile ? std::optional(*profile) : std::nullopt;
    });
}

RulesDialog::RulesDialog(QWidget *parent, CrawlFeed &feed, QString handle, Topic topic)
    : Dialog(parent, topic == Topic::Rules ? tr("Change rules") : tr("Change speed"),
             QDialogButtonBox::Ok | QDialogButtonBox::Cancel, topic == Topic::Rules ? QSize(150, 44) : QSize(100, 20)),
      m_feed(feed), m_handle(std::move(handle)), m_topic(topic), m_model(new PlanModel(this)),
      m_errors(new Banner(Outcome::Failed, Banner::Closing::ByItself, this)), m_summary(new PlainLabel({}, this)),
      m_examples(new GridModel({{tr("URL")}, {tr("Effect")}, {tr("Rule")}}, this)),
      m_profileRead(feed.workspace(),
                    [this](const Result<std::optional<Profile>> &profile) {
                        content->addWidget(m_errors);
                        if (const std::optional<Profile> stored = profile ? *profile : std::nullopt)
                            build(*stored);
                        else
                            m_errors->setText(
                                tr("The crawl's profile cannot be read. %1").arg(getErrorMessage(profile)));
                        // Building the form and showing it are each enough for one turn of the event loop.
                        QTimer::singleShot(Milliseconds(20), this, &QDialog::open);
                    }),
      m_impactRead(feed.workspace(), [this](const Result<ChangeImpact> &impact) { showImpact(impact); })
{
    m_summary->setObjectName("impact");
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Apply"));
    setAcceptable(false);
    submitWith([this] {
        m_feed.ask({.command = Command::ChangeRules,
                    .handle = m_handle,
                    .settings = changedSettings(m_model->profile(), m_original)},
                   this, [this](const Reply &reply) { finishSubmitting(m_errors, toStatus(reply)); });
    });
}

void RulesDialog::build(const Profile &profile)
{
    m_original = profile;
    m_model->reset(profile);
    content->addWidget(m_topic == Topic::Rules ? createRulesPane() : createSpeedPane(), 1);
    auto *form = findChild<OptionForm *>();
    form->showState();
    if (!form->reveal(m_firstOption, m_firstLine))
        form->editor(m_topic == Topic::Rules ? "mustnotmatch" : "delayMs").input()->setFocus();
    QAction *undo = addAction(tr("Undo"), QKeySequence::Undo);
    connect(undo, &QAction::triggered, &m_model->history(), &QUndoStack::undo);
    connect(m_model, &PlanModel::reviewed, this, &RulesDialog::review);
    review();
}

QWidget *RulesDialog::createRulesPane()
{
    auto *form = new OptionForm(*m_model, OptionGroup::Filters, isRule);
    addRuleTools(*form, *m_model, m_feed.workspace(), m_feed.networkSetup());

    auto *table = new TableView(m_examples);
    table->setNames("impactUrls", tr("URLs that the change concerns"));
    table->setColumnWidths({62, 22});
    table->setEmptyText(
        tr("The URLs that the change concerns appear here, up to %1 for each effect.").arg(ChangeImpact::mostExamples));
    return splitterOf("rulesSplitter", Qt::Vertical, {{scrollerOf(form), 3}, {columnOf({m_summary, {table, 1}}), 2}});
}

QWidget *RulesDialog::createSpeedPane()
{
    QBoxLayout *levels = rowOf({});
    for (const auto &[level, label] : {std::pair("minimum", tr("Mi&nimum")), std::pair("maximum", tr("Ma&ximum"))}) {
        auto *button = new QPushButton(label);
        button->setObjectName(level);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, setting = QString("crawlingPerformance=") + level] {
            m_model->edit([&setting](Profile &profile) { std::ignore = applySettings(profile, {setting}); });
        });
        levels->addWidget(button);
    }
    levels->addStretch();
    auto *form = new OptionForm(*m_model, OptionGroup::Speed,
                                [](const Option &option) { return option.group == OptionGroup::Speed; });
    return panelOf(columnOf({levels, {form, 1}, m_summary}));
}

void RulesDialog::review()
{
    const Profile &profile = m_model->profile();
    const bool isApplicable = m_model->isValid() && profile != m_original;
    setAcceptable(isApplicable);
    m_impactRead.cancel();
    m_examples->setRows({});
    if (m_topic == Topic::Speed) {
        const Result<WorkspaceSettings> settings = WorkspaceSettings::read(m_feed.workspace().folder());
        m_summary->setText(settings ? describeSpeed(profile, settings->ownedSites()) : settings.error().message);
    } else if (!isApplicable) {
        m_summary->setText(m_model->isValid() ? tr("Change an option to see what that does. Applying it can be undone.")
                                              : tr("Correct the marked field."));
    } else {
        m_summary->setText(tr("Counting..."));
        m_impactRead.read([handle = m_handle, profile](Database &database, const std::stop_token &stopToken) {
            return assessChange(database, crawls::idOf(database, handle), profile, stopToken);
        });
    }
}

void RulesDialog::showImpact(const Result<ChangeImpact> &impact)
{
    m_summary->setText(impact ? impact->describe() : impact.error().message);
    if (!impact)
        return;
    const TableModel::Cell effects[] = {{tr("Leaves the queue"), Outcome::Held},
                                        {tr("Joins the queue"), Outcome::Queued},
                                        {tr("Leaves the index"), Outcome::Failed},
                                        {tr("Joins the index"), Outcome::Indexed}};
    std::vector<GridModel::Row> rows;
    for (const ChangeImpact::Example &example : impact->examples) {
        const bool joins =
            example.effect == ChangeImpact::Effect::JoinsQueue || example.effect == ChangeImpact::Effect::JoinsIndex;
        const QString rule = example.verdict.message();
        rows.push_back(
            {{example.url}, effects[size_t(example.effect)], {joins ? tr("Until now: %1").arg(rule) : rule}});
    }
    m_examples->setRows(std::move(rows));
}

} // namespace cw
