#include "plan/PlanPage.h"

#include "base/Tr.h"
#include "engine/SettingChanges.h"
#include "fetch/DevTools.h"
#include "plan/HelpPane.h"
#include "plan/LoginMover.h"
#include "plan/OptionEditor.h"
#include "plan/OptionForm.h"
#include "plan/PlanTools.h"
#include "plan/PresetMenu.h"
#include "policy/HostPolicy.h"
#include "policy/PlanSummary.h"
#include "preview/PreviewPane.h"
#include "profile/Validation.h"
#include "widgets/Actions.h"
#include "widgets/Banner.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStackedWidget>

namespace cw {

namespace {

/// The speed and the proxy that will apply, or what the workspace lacks for this plan.
Result<QString> describeConditions(const Profile &profile, const Workspace &workspace, const NetworkSetup &setup)
{
    const Result<WorkspaceSettings> settings = WorkspaceSettings::read(workspace.folder());
    if (!settings)
        return settings.error();
    if (Result<QString> browser = needsBrowser(profile) ? findBrowser(settings->browser) : QString(); !browser)
        return browser;
    return (describeSpeed(profile, settings->ownedSites()) + ' ' + setup.describeProxy(proxyOf(*settings))).trimmed();
}

} // namespace

PlanPage::PlanPage(PlanModel &model, CrawlFeed &feed, const NetworkSetup &setup, QAction *save, QWidget *parent)
    : QWidget(parent), m_model(model), m_workspace(feed.workspace()), m_setup(setup),
      m_start(newAction(this, "start", tr("&Start crawl"), Qt::CTRL | Qt::Key_Return)),
      m_presets(new PresetMenu(model, Library(m_workspace.folder()), this)), m_name(new QLineEdit),
      m_filter(new QLineEdit), m_addedRules(new Banner(Outcome::Queued, Banner::Closing::ByItself)),
      m_form(new OptionForm(model)), m_preview(new PreviewPane(model, feed, setup)), m_side(new QStackedWidget),
      m_summary(new PlainLabel), m_speed(new PlainLabel)
{
    addPlanTools(*m_form, model, m_workspace, setup);
    createEditActions();
    m_form->setObjectName("planForm");
    m_addedRules->setObjectName("addedRules");
    m_summary->setObjectName("planSummary");
    m_speed->setObjectName("planSpeed");

    auto *help = new HelpPane;
    help->showOption(**findOption("crawlingURL"));
    connect(m_form, &OptionForm::visited, help, &HelpPane::showOption);
    m_side->addWidget(m_preview);
    QSplitter *middle =
        splitterOf("planSplitter", Qt::Horizontal, {{columnOf({{scrollerOf(m_form), 1}, help}), 4}, {m_side, 3}});
    connect(m_preview, &PreviewPane::fieldRequested, this, [this](const QString &option, int line) {
        m_filter->clear();
        m_form->reveal(option, line);
    });

    QPushButton *startButton = newButtonFor(m_start);
    startButton->setDefault(true);
    auto *sentences = new QVBoxLayout;
    sentences->setSpacing(0);
    sentences->addWidget(m_summary);
    sentences->addWidget(m_speed);
    auto *footer = new QHBoxLayout;
    footer->addLayout(sentences, 1);
    footer->addWidget(newButtonFor(save));
    footer->addWidget(startButton);

    auto *loginNote = new Banner(Outcome::Queued, Banner::Closing::ByUser);
    loginNote->setObjectName("loginNote");
    connect(new LoginMover(model, setup.secrets, m_form->editor("crawlingURL").input()), &LoginMover::moved, loginNote,
            &Banner::setText);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(createHeader());
    layout->addWidget(loginNote);
    layout->addWidget(m_addedRules);
    layout->addWidget(middle, 1);
    layout->addLayout(footer);

    connect(&model, &PlanModel::reviewed, this, &PlanPage::showState);
    connect(&model, &PlanModel::replaced, this, [this] { m_name->setText(m_model.profile().name); });
    m_form->showState();
    setFocusProxy(m_form->editor("crawlingURL").input());
}

void PlanPage::createEditActions()
{
    QAction *undo = newAction(this, "undo", tr("&Undo"), QKeySequence::Undo);
    QAction *redo = newAction(this, "redo", tr("&Redo"), QKeySequence::Redo);
    QAction *reset = newAction(this, "resetAll", tr("Reset &all but the start points"));
    QAction *find = newAction(this, "findOption", tr("&Find an option"), Qt::CTRL | Qt::Key_K);
    connect(undo, &QAction::triggered, &m_model.history(), &QUndoStack::undo);
    connect(redo, &QAction::triggered, &m_model.history(), &QUndoStack::redo);
    connect(&m_model.history(), &QUndoStack::indexChanged, this, &PlanPage::showState);
    connect(reset, &QAction::triggered, this, [this] {
        m_model.edit([](Profile &profile) {
            profile = {profile.name,       profile.mode,     profile.startUrls,
                       profile.sitemapUrl, profile.listFile, profile.listLines};
        });
    });
    connect(find, &QAction::triggered, this, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });
    m_editActions = {undo, redo, reset, find};
}

QLayout *PlanPage::createHeader()
{
    m_name->setObjectName("profileName");
    m_name->setAccessibleName(tr("Profile name"));
    m_name->setPlaceholderText(tr("Name this profile (optional)"));
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString &name) { m_model.edit([&name](Profile &profile) { profile.name = name; }, m_name); });
    m_filter->setObjectName("optionFilter");
    m_filter->setAccessibleName(tr("Find an option"));
    m_filter->setPlaceholderText(tr("Find an option by label or YaCy name"));
    m_filter->setClearButtonEnabled(true);
    connect(m_filter, &QLineEdit::textChanged, m_form, &OptionForm::setFilter);
    auto *presetButton = new QPushButton(m_presets->title());
    presetButton->setMenu(m_presets);

    auto *hostButton = new QPushButton(tr("H&ost settings..."));
    hostButton->setObjectName("hostSettingsButton");
    connect(hostButton, &QPushButton::clicked, this, [this] { editHosts(*m_form, m_model, m_workspace, m_setup); });

    auto *header = new QHBoxLayout;
    header->addWidget(m_name, 3);
    header->addWidget(m_filter, 2);
    header->addWidget(hostButton);
    header->addWidget(presetButton);
    return header;
}

QList<QAction *> PlanPage::previewActions() const
{
    return m_preview->commands();
}

void PlanPage::readExclusions()
{
    m_exclusions = Library(m_workspace.folder()).exclusions();
    // The preview depends on them too.
    emit m_model.reviewed();
}

void PlanPage::setWelcome(QWidget *welcome)
{
    m_side->addWidget(scrollerOf(welcome));
}

void PlanPage::setWelcoming(bool isWelcoming)
{
    if (std::exchange(m_isWelcoming, isWelcoming) != isWelcoming)
        showState();
}

void PlanPage::probeWhenReady()
{
    m_preview->probeWhenReady();
}

void PlanPage::showEvent(QShowEvent * /*event*/)
{
    readExclusions();
}

void PlanPage::hideEvent(QHideEvent * /*event*/)
{
    showState();
}

void PlanPage::showState()
{
    const Result<QString> conditions = describeConditions(m_model.profile(), m_workspace, m_setup);
    // Nobody should start or change a plan that they cannot see.
    m_start->setEnabled(m_model.isStartable() && conditions && isVisible());
    m_presets->setEnabled(isVisible());
    for (QAction *action : std::as_const(m_editActions))
        action->setEnabled(isVisible());
    m_editActions[0]->setEnabled(isVisible() && m_model.history().canUndo());
    m_editActions[1]->setEnabled(isVisible() && m_model.history().canRedo());

    const Profile &profile = m_model.profile();
    m_side->setCurrentIndex(m_isWelcoming && profile.mode == StartMode::Urls && profile.startUrls.empty() ? 1 : 0);
    setFocusProxy(m_form->editor(profile.mode == StartMode::File ? "crawlingFile" : "crawlingURL").input());
    m_addedRules->setText(m_exclusions ? describeAddedRules(profile, *m_exclusions).join('\n')
                                       : m_exclusions.error().message);

    const std::vector<Problem> &problems = m_model.review().problems;
    const auto mistake = std::ranges::find(problems, false, &Problem::isOmission);
    const bool hasMistake = mistake != problems.end() || !m_model.listReport().error.isEmpty();
    m_summary->showText(problems.empty() ? summarise(profile) : QString());
    m_speed->setTone(hasMistake || !conditions ? Outcome::Failed : Outcome::Rejected);
    if (mistake != problems.end())
        m_speed->setText(tr("To start, correct the field \"%1\".").arg(Tr::tr(mistake->option->label).remove('&')));
    else if (hasMistake)
        m_speed->setText(tr("To start, give a list that can be read."));
    else if (!problems.empty())
        m_speed->setText(problems.front().cause);
    else
        m_speed->setText(conditions ? *conditions : conditions.error().message);
}

} // namespace cw
