#include "monitor/HostPane.h"

#include "widgets/Actions.h"
#include "widgets/GridModel.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/TableView.h"

#include <QInputDialog>

namespace cw {

namespace {

constexpr int mostUrls = 500;

} // namespace

HostPane::HostPane(CrawlFeed &feed)
    : m_feed(feed), m_pause(newAction(this, "pauseHost", {})), m_delay(newAction(this, "delayHost", tr("Delay..."))),
      m_drop(newAction(this, "dropHost", {})), m_retry(newAction(this, "retryHost", tr("Retry host"))),
      m_showLog(newAction(this, "showHostLog", tr("Show log"))),
      m_moveToFront(newAction(this, "moveToFront", tr("Move to front"))), m_caption(newCaption()),
      m_filter(newFilterField("queueFilter", tr("Find in this queue"))),
      m_queue(new GridModel({{tr("URL")}, {tr("Depth"), true}, {tr("Referrer")}}, this)),
      m_table(new TableView(m_queue)), m_read(feed.workspace(), [this](const Result<std::vector<UrlRow>> &queue) {
          m_pacer.finish();
          showQueue(queue ? *queue : std::vector<UrlRow>());
      })
{
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_table->setNames("nextUrls", tr("Next URLs"));
    m_table->setColumnWidths({48, 8});
    m_table->addAction(m_moveToFront);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_moveToFront->setEnabled(false);
    setLayout(columnOf({rowOf({{m_caption, 3}, {m_filter, 2}, newButtonFor(m_moveToFront)}), m_table}));
    layout()->setContentsMargins({});
    connectActions();
    setHost({}, {});
}

void HostPane::connectActions()
{
    connect(m_pause, &QAction::triggered, this,
            [this] { send(m_host.state == SiteState::Paused ? Command::ResumeHost : Command::PauseHost); });
    connect(m_drop, &QAction::triggered, this,
            [this] { send(m_host.state == SiteState::Dropped ? Command::ResumeHost : Command::DropHost); });
    connect(m_retry, &QAction::triggered, this, [this] { send(Command::Retry); });
    connect(m_delay, &QAction::triggered, this, &HostPane::askForDelay);
    connect(m_showLog, &QAction::triggered, this, [this] { emit logRequested(m_host.host); });
    connect(m_table->addAction(tr("Why?")), &QAction::triggered, this,
            [this] { emit whyRequested(m_queue->keyOf(m_table->currentIndex().row())); });
    connect(m_filter, &QLineEdit::textChanged, this, &HostPane::read);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_moveToFront->setEnabled(m_table->selectionModel()->hasSelection()); });
    connect(m_moveToFront, &QAction::triggered, this, [this] {
        Request request{.command = Command::MoveToFront, .handle = m_handle};
        for (const int row : m_table->selectedRows(mostUrls))
            request.urls << m_queue->keyOf(row);
        if (!request.urls.isEmpty())
            m_feed.send(request, [this](const Reply &) { read(); });
    });
}

void HostPane::send(Command command, std::optional<int64_t> delayMs)
{
    m_feed.send({.command = command, .handle = m_handle, .host = m_host.host, .delayMs = delayMs});
}

void HostPane::askForDelay()
{
    constexpr int millisecondsPerDay = 86'400'000;
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(m_host.host);
    dialog->setLabelText(tr("Milliseconds to wait after each of this host's responses.\nA longer Crawl-delay still "
                            "wins, and so does the latency factor."));
    dialog->setIntRange(0, millisecondsPerDay);
    dialog->setIntStep(100);
    dialog->setIntValue(int(m_host.delay.value_or(Milliseconds(0)).count()));
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int delay) { send(Command::DelayHost, delay); });
    dialog->open();
}

void HostPane::setHost(const QString &handle, const HostStatus &host)
{
    const bool isOther = std::exchange(m_handle, handle) != handle || m_host.host != host.host;
    m_host = host;
    for (QAction *action : hostActions())
        action->setEnabled(!host.host.isEmpty());
    m_pause->setText(host.state == SiteState::Paused ? tr("Resume host") : tr("Pause host"));
    m_pause->setEnabled(host.state == SiteState::Paused || host.queued > 0);
    m_drop->setText(host.state == SiteState::Dropped ? tr("Take host back") : tr("Drop host"));
    m_retry->setEnabled(host.failed + host.held > 0);
    m_caption->setText(host.host.isEmpty() ? tr("Next URLs") : tr("Next on %1").arg(host.host));
    if (isOther) {
        m_read.cancel();
        m_queue->setRows({});
        m_pacer.makeDue();
    }
    if ((isOther || !m_read.isBusy()) && m_pacer.isDue())
        read();
}

void HostPane::read()
{
    if (m_host.host.isEmpty())
        return;
    m_read.read([handle = m_handle, site = m_host.host, text = m_filter->text().trimmed()](Database &database,
                                                                                           const std::stop_token &) {
        return views::nextInQueue(database, crawls::idOf(database, handle), site, text, mostUrls);
    });
}

void HostPane::showQueue(const std::vector<UrlRow> &queue)
{
    std::vector<GridModel::Row> rows;
    rows.reserve(queue.size());
    for (const UrlRow &row : queue)
        rows.push_back(
            {{row.url}, {QString::number(row.depth)}, {row.referrer.isEmpty() ? tr("Start point") : row.referrer}});
    m_table->setEmptyText(m_filter->text().isEmpty() ? tr("Nothing is queued on this host.")
                                                     : tr("No queued URL has this text."));
    m_queue->setRows(std::move(rows));
    m_moveToFront->setEnabled(m_table->selectionModel()->hasSelection());
}

} // namespace cw
