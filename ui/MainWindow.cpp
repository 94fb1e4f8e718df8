#include "MainWindow.h"

#include "Upkeep.h"
#include "WindowState.h"
#include "help/HelpMenu.h"
#include "help/SampleTour.h"
#include "help/WelcomePane.h"
#include "monitor/AllCrawlsPage.h"
#include "monitor/CrawlActions.h"
#include "monitor/MonitorPage.h"
#include "monitor/Notices.h"
#include "plan/PlanPage.h"
#include "plan/PresetMenu.h"
#include "plan/ProfileActions.h"
#include "results/ResultActions.h"
#include "results/SearchPage.h"
#include "tools/SettingsDialog.h"
#include "tools/ToolsMenu.h"
#include "widgets/Banner.h"
#include "widgets/TabOrder.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QVBoxLayout>

namespace cw {

MainWindow::MainWindow(Controller &controller, QWidget *parent)
    : QMainWindow(parent), m_controller(controller), m_feed(new CrawlFeed(controller, this)),
      m_crawlActions(new CrawlActions(*m_feed, this)), m_resultActions(new ResultActions(*m_feed, this)),
      m_model(new PlanModel(this)),
      m_profiles(new ProfileActions(this, Library(controller.workspace().folder()), *m_model)), m_sidebar(new Sidebar),
      m_errors(new Banner(Outcome::Failed, Banner::Closing::ByUser)), m_notices(new Notices(*m_feed)),
      m_tour(new SampleTour(Library(controller.workspace().folder()))), m_pages(new QStackedWidget),
      m_plan(new PlanPage(*m_model, *m_feed, controller.networkSetup(), m_profiles->saveAction())),
      m_monitor(new MonitorPage(*m_feed, *m_crawlActions, *m_resultActions)),
      m_allCrawls(new AllCrawlsPage(*m_feed, *m_crawlActions)),
      m_search(new SearchPage(controller.workspace(), *m_resultActions)),
      m_upkeep(std::make_unique<Upkeep>(controller, *m_errors))
{
    setAcceptDrops(true);
    createLayout();
    createMenus();
    createHelp();
    tabInReadingOrder(*this);
    restoreWindowState(*this);

    connect(m_sidebar, &Sidebar::chosen, this, &MainWindow::goTo, Qt::QueuedConnection);
    const auto goToCrawl = [this](const QString &handle) { goTo({Place::Kind::Crawl, handle}); };
    connect(m_notices, &Notices::crawlChosen, this, goToCrawl);
    connect(m_allCrawls, &AllCrawlsPage::crawlChosen, this, goToCrawl);
    connect(m_feed, &CrawlFeed::crawlsUpdated, this, &MainWindow::showCrawls);
    connect(m_feed, &CrawlFeed::watchedUpdated, this, &MainWindow::showCrawl);
    connect(m_feed, &CrawlFeed::failed, m_errors, &Banner::setText);
    connect(m_plan->presetMenu(), &PresetMenu::failed, m_errors, &Banner::setText);
    connect(m_profiles, &ProfileActions::reported, m_errors, &Banner::setText);
    connect(m_profiles, &ProfileActions::settled, this, [this](bool hasOpened) {
        showPlace(hasOpened ? Place{Place::Kind::Profile, m_profiles->document().path()} : m_place);
    });
    connect(&m_profiles->document(), &ProfileDocument::filesChanged, this, &MainWindow::showProfiles);
    connect(&m_model->history(), &QUndoStack::cleanChanged, this,
            [this](bool isClean) { setWindowModified(!isClean); });
    connect(m_plan->startAction(), &QAction::triggered, this, &MainWindow::startCrawl);
    connect(m_resultActions, &ResultActions::started, this, &MainWindow::showNewCrawl);
    connect(m_upkeep.get(), &Upkeep::noted, this, [this](const QString &note) { statusBar()->showMessage(note); });
    m_upkeep->serveApi();

    showProfiles();
    m_plan->setFocus();
}

MainWindow::~MainWindow()
{
    m_upkeep.reset();
    // The pages refer to the model and the actions, which are older children and would go first.
    delete takeCentralWidget();
    m_model->history().disconnect();
}

void MainWindow::createLayout()
{
    m_errors->setObjectName("errors");
    // In the order of Place::Kind.
    for (QWidget *page : std::initializer_list<QWidget *>{m_search, m_plan, m_allCrawls, m_monitor})
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(m_plan);
    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_errors);
    layout->addWidget(m_notices);
    layout->addWidget(m_tour);
    layout->addWidget(m_pages, 1);

    auto *splitter = new QSplitter;
    splitter->setObjectName("mainSplitter");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_sidebar);
    splitter->addWidget(content);
    splitter->setStretchFactor(1, 1);
    const int unit = fontMetrics().averageCharWidth();
    splitter->setSizes({34 * unit, 135 * unit});
    setCentralWidget(splitter);
    resize(QSize(215 * unit, 50 * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.96));
}

void MainWindow::createMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    m_profiles->fill(*file);
    file->addSeparator();
    QAction *settings = file->addAction(tr("Se&ttings..."), Qt::CTRL | Qt::Key_Comma, this, [this] {
        auto *dialog = new SettingsDialog(this, m_controller.workspace(), m_controller.networkSetup());
        connect(dialog, &QDialog::accepted, m_model, &PlanModel::reviewed);
        connect(dialog, &QDialog::accepted, m_upkeep.get(), &Upkeep::serveApi);
        dialog->open();
    });
    settings->setObjectName("settings");
    settings->setMenuRole(QAction::PreferencesRole);
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);

    menuBar()->addMenu(tr("&Edit"))->addActions(m_plan->editActions());

    QMenu *crawl = menuBar()->addMenu(tr("&Crawl"));
    crawl->addAction(m_plan->startAction());
    crawl->addActions(m_plan->previewActions());
    crawl->addMenu(m_plan->presetMenu());
    crawl->addSeparator();
    m_crawlActions->fill(*crawl);
    m_resultActions->fill(*menuBar()->addMenu(tr("&Results")));
    auto *tools = new ToolsMenu(this, m_controller, *m_model);
    menuBar()->addMenu(tools);
    connect(tools, &ToolsMenu::exclusionsChanged, m_plan, &PlanPage::readExclusions);
    connect(tools, &ToolsMenu::profileChosen, this,
            [this](const QString &path) { goTo({Place::Kind::Profile, path}); });

    QMenu *go = menuBar()->addMenu(tr("&Go"));
    go->addAction(tr("&Plan"), Qt::CTRL | Qt::Key_L, this, [this] {
        goTo({Place::Kind::Profile, m_profiles->document().path()});
        m_plan->setFocus();
    });
    go->addAction(tr("&All crawls"), Qt::CTRL | Qt::Key_M, this, [this] { goTo({Place::Kind::AllCrawls}); });
    go->addAction(tr("&Search"), QKeySequence::Find, this, [this] {
        goTo({Place::Kind::Search});
        m_search->setFocus();
    });
}

void MainWindow::createHelp()
{
    auto *help = new HelpMenu(this, m_tour->action());
    menuBar()->addMenu(help);
    m_plan->setWelcome(new WelcomePane(m_tour->action(), m_profiles->importAction(), help->manualAction()));
    connect(m_tour, &SampleTour::failed, m_errors, &Banner::setText);
    connect(m_tour, &SampleTour::profileOffered, this, [this](const Profile &profile) {
        if (m_profiles->startWith(profile))
            m_plan->probeWhenReady();
    });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_profiles->settleEdits());
    if (!event->isAccepted())
        return;
    saveWindowState(*this);
    m_controller.interruptOwnCrawls();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    QStringList paths;
    Lines links;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile() && !QFileInfo(url.toLocalFile()).isDir())
            paths << url.toLocalFile();
        else
            links.push_back(url.toEncoded(QUrl::RemoveUserInfo).toStdString());
    }
    openFiles(paths);
    if (links.empty())
        return;
    m_model->edit([&links](Profile &profile) { profile.startUrls.append_range(links); });
    showPlace({Place::Kind::Profile, m_profiles->document().path()});
}

void MainWindow::openFiles(const QStringList &paths)
{
    m_hasSeenCrawls = true;
    m_profiles->open(paths);
}

void MainWindow::goTo(const Place &place)
{
    if (place.kind != Place::Kind::Profile || place.key == m_profiles->document().path())
        showPlace(place);
    else if (place.key.isEmpty())
        m_profiles->startAfresh();
    else
        m_profiles->open({place.key});
}

void MainWindow::showPlace(const Place &place)
{
    m_place = place;
    m_sidebar->setPlace(m_place);
    const bool isCrawl = m_place.kind == Place::Kind::Crawl;
    m_feed->watch(isCrawl ? m_place.key : QString());
    m_crawlActions->setCrawl(std::nullopt);
    m_resultActions->setCrawl(std::nullopt);
    const auto known = std::ranges::find(m_feed->crawls(), m_place.key, &CrawlStatus::handle);
    m_tour->guide(m_place.kind, m_place.kind == Place::Kind::Profile ? m_model->profile().name : QString());
    if (isCrawl && known != m_feed->crawls().end())
        showCrawl(*known);
    m_notices->setShownCrawl(isCrawl ? m_place.key : QString());
    m_pages->setCurrentIndex(int(m_place.kind));
}

void MainWindow::showCrawl(const CrawlStatus &status, const HostQuery &query)
{
    m_monitor->apply(status, query);
    m_tour->guide(Place::Kind::Crawl, status.name);
    m_crawlActions->setCrawl(status);
    m_resultActions->setCrawl(status);
}

void MainWindow::showCrawls()
{
    const std::vector<CrawlStatus> &crawls = m_feed->crawls();
    m_sidebar->setCrawls(crawls);
    m_plan->setWelcoming(crawls.empty());
    if (std::ranges::contains(crawls, m_place.key, &CrawlStatus::handle))
        m_listedCrawl = m_place.key;
    else if (m_place == Place{Place::Kind::Crawl, m_listedCrawl})
        showPlace({Place::Kind::AllCrawls});
    // Whoever left with the newest crawl unfinished most likely comes back for it.
    const bool isUntouched = m_place == Place() && !m_profiles->document().isModified();
    if (!std::exchange(m_hasSeenCrawls, true) && isUntouched && !crawls.empty() && !crawls.front().hasEnded())
        showPlace({Place::Kind::Crawl, crawls.front().handle});
}

void MainWindow::showProfiles()
{
    const QString &path = m_profiles->document().path();
    setWindowTitle((path.isEmpty() ? tr("New profile") : titleOfProfileFile(path)) + "[*]");
    m_sidebar->setProfiles(m_profiles->document().listedFiles());
    if (m_place.kind == Place::Kind::Profile)
        m_place.key = m_profiles->document().path();
    m_sidebar->setPlace(m_place);
}

void MainWindow::startCrawl()
{
    m_errors->setText({});
    // A double click must not start two crawls.
    if (std::exchange(m_isStarting, true))
        return;
    m_feed->send({.command = Command::Start, .profile = m_model->profile()}, [this](const Reply &reply) {
        m_isStarting = false;
        if (!reply)
            return;
        showNewCrawl(reply->front());
        if (m_profiles->document().path().isEmpty())
            m_profiles->saveAction()->trigger();
        const Result<QString> note = Library(m_controller.workspace().folder()).keepScheduled(m_model->profile());
        if (!note)
            m_errors->setText(note.error().message);
        else if (!note->isEmpty())
            statusBar()->showMessage(*note);
        showProfiles();
    });
}

void MainWindow::showNewCrawl(const CrawlStatus &crawl)
{
    showPlace({Place::Kind::Crawl, crawl.handle});
    showCrawl(crawl);
}

} // namespace cw
