#include "monitor/MonitorPage.h"

#include "base/DateTime.h"
#include "monitor/ChangesTab.h"
#include "monitor/CountsPanel.h"
#include "monitor/CrawlActions.h"
#include "monitor/LogTab.h"
#include "monitor/OverviewTab.h"
#include "monitor/QueuesTab.h"
#include "monitor/TrapsTab.h"
#include "monitor/WorkersTab.h"
#include "results/CompareTab.h"
#include "results/ResultActions.h"
#include "results/ResultsTab.h"
#include "widgets/Actions.h"
#include "widgets/Banner.h"
#include "widgets/Layouts.h"
#include "widgets/Theme.h"

#include <QMenu>
#include <QTabWidget>

namespace cw {

namespace {
constexpr int trapsTab = 6;
constexpr int workersTab = 7;
} // namespace

MonitorPage::MonitorPage(CrawlFeed &feed, const CrawlActions &actions, ResultActions &results)
    : m_title(new PlainLabel), m_state(new PlainLabel),
      m_attention(new Banner(Outcome::Held, Banner::Closing::ByItself)),
      m_notes(new Banner(Outcome::Queued, Banner::Closing::ByItself)), m_counts(new CountsPanel), m_tabs(new QTabWidget)
{
    m_title->setFont(scaledFont(font(), 1.4));
    m_state->setObjectName("crawlState");
    m_state->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (PlainLabel *line : {m_title, m_state}) {
        line->setWordWrap(false);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    m_attention->setObjectName("attention");

    auto *queues = new QueuesTab(feed);
    auto *log = new LogTab(feed);
    m_tabs->setObjectName("monitorTabs");
    m_tabs->addTab(queues, tr("&Queues"));
    m_tabs->addTab(new OverviewTab(feed.workspace()), tr("&Overview"));
    m_tabs->addTab(log, tr("&Log"));
    m_tabs->addTab(new ChangesTab(actions.undo), tr("Ch&anges"));
    auto *reports = new ResultsTab(feed.workspace(), results);
    m_tabs->addTab(reports, tr("Re&sults"));
    connect(results.brokenLinks, &QAction::triggered, this, [this, reports] { m_tabs->setCurrentWidget(reports); });
    m_tabs->addTab(new CompareTab(feed, results), tr("Co&mpare"));
    m_tabs->addTab(new TrapsTab(feed), {});
    m_tabs->setTabVisible(trapsTab, false);
    m_tabs->addTab(new WorkersTab, tr("Wor&kers"));
    m_tabs->setTabVisible(workersTab, false);
    connect(queues, &QueuesTab::whyRequested, &actions, &CrawlActions::askWhy);
    connect(log, &LogTab::whyRequested, &actions, &CrawlActions::askWhy);
    connect(m_tabs, &QTabWidget::currentChanged, this, &MonitorPage::feedTab);
    connect(queues, &QueuesTab::logRequested, this, [this, log](const QString &host) {
        m_tabs->setCurrentWidget(log);
        log->setFilter({.area = host});
    });
    setLayout(columnOf({createHeader(actions, results), m_state, m_attention, m_notes, m_counts, {m_tabs, 1}}));
}

QLayout *MonitorPage::createHeader(const CrawlActions &actions, const ResultActions &results)
{
    QBoxLayout *header = rowOf({{m_title, 1}});
    for (QAction *action : {results.review, actions.retry}) {
        QPushButton *button = newButtonFor(action);
        button->hide();
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        header->addWidget(button);
    }
    header->addWidget(newButtonFor(actions.why));
    auto *steer = new QPushButton(tr("Steer"));
    steer->setMenu(new QMenu(steer));
    steer->menu()->addActions(
        {actions.changeRules, actions.changeSpeed, actions.addStartPoints, actions.retry, actions.undo});
    header->addWidget(steer);
    auto *again = new QPushButton(tr("Run again"));
    again->setObjectName("runAgainButton");
    again->setMenu(new QMenu(again));
    again->menu()->setToolTipsVisible(true);
    again->menu()->addActions({actions.resume, results.startOver, results.refresh, actions.retry, results.fromScratch});
    again->hide();
    connect(results.startOver, &QAction::enabledChanged, again, &QWidget::setVisible);
    header->addWidget(again);
    for (QAction *action : {actions.pause, actions.resume, actions.terminate})
        header->addWidget(newButtonFor(action));
    return header;
}

void MonitorPage::apply(const CrawlStatus &status, const HostQuery &query)
{
    m_status = status;
    m_query = query;
    const bool isWindingDown = status.state == CrawlState::Paused && status.loading > 0;
    const QString &standstill = status.estimate.standstill;
    const QString origin = tr("Started %1, handle %2.")
                               .arg(locale().toString(toDateTime(status.started), QLocale::ShortFormat), status.handle);
    m_title->setText(status.name);
    m_state->setText(
        tr("%1. %2").arg(isWindingDown ? tr("Paused; the last transfers are finishing") : labelOf(status.state),
                         standstill.isEmpty() ? origin : standstill));
    m_state->setToolTip(plainTooltip((standstill + '\n' + origin).trimmed()));
    m_attention->setText(status.attention.join('\n'));
    m_notes->setText(status.notes.join('\n'));
    m_counts->apply(status);
    m_tabs->setTabText(trapsTab, tr("Traps (%1)").arg(status.traps.size()));
    if (m_tabs->isTabVisible(trapsTab) == status.traps.empty())
        m_tabs->setTabVisible(trapsTab, !status.traps.empty());
    if (m_tabs->isTabVisible(workersTab) != status.workers.has_value())
        m_tabs->setTabVisible(workersTab, status.workers.has_value());
    feedTab();
}

void MonitorPage::feedTab()
{
    static_cast<MonitorTab *>(m_tabs->currentWidget())->take(m_status, m_query);
}

} // namespace cw
