#pragma once

#include "Sidebar.h"

#include <QMainWindow>

class QStackedWidget;

namespace cw {

class AllCrawlsPage;
class Banner;
class Controller;
class CrawlActions;
class CrawlFeed;
class MonitorPage;
class Notices;
class PlanPage;
class PlanModel;
class ProfileActions;
class ResultActions;
class SampleTour;
class SearchPage;
class Upkeep;

/// Arranges the pages, and moves between them.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Controller &controller, QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Profiles, YaCy crawls or a list of URLs.
    void openFiles(const QStringList &paths);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void createLayout();
    void createMenus();
    void createHelp();

    void goTo(const Place &place);
    void showPlace(const Place &place);
    void showCrawl(const CrawlStatus &status, const HostQuery &query = {});
    void showCrawls();
    void showProfiles();

    void startCrawl();
    void showNewCrawl(const CrawlStatus &crawl);

    Controller &m_controller;
    CrawlFeed *m_feed;
    CrawlActions *m_crawlActions;
    ResultActions *m_resultActions;
    PlanModel *m_model;
    ProfileActions *m_profiles;
    Sidebar *m_sidebar;
    Banner *m_errors;
    Notices *m_notices;
    SampleTour *m_tour;
    QStackedWidget *m_pages;
    PlanPage *m_plan;
    MonitorPage *m_monitor;
    AllCrawlsPage *m_allCrawls;
    SearchPage *m_search;
    std::unique_ptr<Upkeep> m_upkeep;
    Place m_place;
    bool m_hasSeenCrawls = false;
    /// The crawl of m_place, once the list of crawls has had it.
    QString m_listedCrawl;
    bool m_isStarting = false;
};

} // namespace cw
