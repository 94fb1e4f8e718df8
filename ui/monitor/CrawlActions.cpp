#include "monitor/CrawlActions.h"

#include "monitor/RulesDialog.h"
#include "preview/WhyDialog.h"
#include "widgets/Actions.h"
#include "widgets/Banner.h"
#include "widgets/Layouts.h"
#include "widgets/LinesEdit.h"
#include "widgets/Question.h"

#include <QInputDialog>
#include <QMenu>

#include <limits>

namespace cw {

CrawlActions::CrawlActions(CrawlFeed &feed, QWidget *window)
    : QObject(window), pause(newAction(this, "pause", tr("&Pause"), Qt::CTRL | Qt::Key_P)),
      resume(newAction(this, "resume", tr("&Resume"), Qt::CTRL | Qt::Key_R)),
      terminate(newAction(this, "terminate", tr("&Terminate..."))),
      pauseAll(newAction(this, "pauseAll", tr("Pa&use all"), Qt::CTRL | Qt::SHIFT | Qt::Key_P)),
      terminateAll(newAction(this, "terminateAll", tr("Terminate &all..."))),
      changeRules(newAction(this, "changeRules", tr("C&hange rules..."), Qt::CTRL | Qt::Key_E)),
      changeSpeed(newAction(this, "changeSpeed", tr("Change spee&d..."))),
      addStartPoints(newAction(this, "addStartPoints", tr("Add start po&ints..."))),
      retry(newAction(this, "retry", tr("Retry &failures"))),
      undo(newAction(this, "undoChange", tr("U&ndo last change"))),
      why(newAction(this, "whyInCrawl", tr("Wh&y, in this crawl?..."))), m_feed(feed), m_window(window)
{
    connect(pause, &QAction::triggered, this,
            [this] { m_feed.send({.command = Command::Pause, .handle = m_crawl.handle}); });
    connect(resume, &QAction::triggered, this, [this] { resumeCrawl(m_crawl); });
    connect(terminate, &QAction::triggered, this, [this] {
        confirmTermination(tr("Terminate the crawl \"%1\"?").arg(m_crawl.name), {m_crawl},
                           {.command = Command::Terminate, .handle = m_crawl.handle});
    });
    connect(pauseAll, &QAction::triggered, this, [this] { m_feed.send({.command = Command::PauseAll}); });
    connect(terminateAll, &QAction::triggered, this, [this] {
        confirmTermination(tr("Terminate every running or paused crawl?"), m_feed.crawls(),
                           {.command = Command::TerminateAll});
    });
    connectSteering();
    connect(&feed, &CrawlFeed::crawlsUpdated, this, &CrawlActions::updateCommandsForAll);
    setCrawl(std::nullopt);
    updateCommandsForAll();
}

void CrawlActions::connectSteering()
{
    connect(changeRules, &QAction::triggered, this,
            [this] { RulesDialog::openFor(m_window, m_feed, m_crawl.handle, RulesDialog::Topic::Rules); });
    connect(changeSpeed, &QAction::triggered, this,
            [this] { RulesDialog::openFor(m_window, m_feed, m_crawl.handle, RulesDialog::Topic::Speed); });
    connect(addStartPoints, &QAction::triggered, this, &CrawlActions::askForStartPoints);
    why->setIconText(tr("Why?"));
    connect(why, &QAction::triggered, this, [this] { askWhy({}); });
    connect(retry, &QAction::triggered, this,
            [this] { m_feed.send({.command = Command::Retry, .handle = m_crawl.handle}); });
    connect(undo, &QAction::triggered, this,
            [this] { m_feed.send({.command = Command::Undo, .handle = m_crawl.handle}); });
}

void CrawlActions::fill(QMenu &menu) const
{
    menu.addActions({pause, resume, terminate, why});
    menu.addSeparator();
    menu.addActions({changeRules, changeSpeed, addStartPoints, retry, undo});
    menu.addSeparator();
    menu.addActions({pauseAll, terminateAll});
}

void CrawlActions::askWhy(const QString &url) const
{
    const auto explainer = [workspace = m_feed.workspace(), handle = m_crawl.handle](const QString &asked) {
        Result<Explanation> explanation = Error();
        const Status read = workspace.read(
            [&](Database &database) { explanation = explain(database, crawls::idOf(database, handle), asked); });
        return read ? explanation : read.error();
    };
    auto *dialog = new WhyDialog(m_window, explainer, url);
    connect(dialog, &WhyDialog::fieldRequested, this, [this, handle = m_crawl.handle](const QString &option, int line) {
        RulesDialog::openFor(m_window, m_feed, handle, RulesDialog::Topic::Rules, option, line);
    });
    dialog->open();
}

void CrawlActions::askForStartPoints()
{
    auto *dialog =
        new Dialog(m_window, tr("Add start points"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, {90, 13});
    auto *errors = new Banner(Outcome::Failed, Banner::Closing::ByItself);
    auto *urls = new LinesEdit;
    urls->setObjectName("newStartPoints");
    urls->setAccessibleName(dialog->windowTitle());
    dialog->content->addLayout(
        columnOf({errors, new PlainLabel(tr("One URL per line. The range of the crawl grows to include each.")), urls,
                  LayoutPart::space()}));
    dialog->submitWith([this, dialog, urls, errors, handle = m_crawl.handle] {
        m_feed.ask({.command = Command::AddStartPoints, .handle = handle, .urls = joinLines(urls->lines()).split('\n')},
                   dialog, [dialog, errors](const Reply &reply) { dialog->finishSubmitting(errors, toStatus(reply)); });
    });
    urls->setFocus();
    dialog->open();
}

void CrawlActions::setCrawl(std::optional<CrawlStatus> crawl)
{
    m_crawl = crawl ? std::move(*crawl) : CrawlStatus{.state = CrawlState::Finished};
    int64_t heldByFaults = m_crawl.count(Outcome::Held);
    for (const Trap &trap : m_crawl.traps)
        heldByFaults -= trap.held;
    const bool hasWorkLeft = m_crawl.count(Outcome::Queued) + heldByFaults > 0;
    pause->setEnabled(m_crawl.state == CrawlState::Running);
    resume->setEnabled(m_crawl.state == CrawlState::Paused || (m_crawl.hasEnded() && hasWorkLeft));
    terminate->setEnabled(!m_crawl.hasEnded());
    for (QAction *action : {changeRules, changeSpeed, addStartPoints, why})
        action->setEnabled(!m_crawl.handle.isEmpty());
    retry->setEnabled(m_crawl.count(Outcome::Failed) + heldByFaults > 0);
    undo->setEnabled(std::ranges::contains(m_crawl.changes, Change::State::Undoable, &Change::state));
}

void CrawlActions::updateCommandsForAll()
{
    pauseAll->setEnabled(std::ranges::contains(m_feed.crawls(), CrawlState::Running, &CrawlStatus::state));
    terminateAll->setEnabled(!std::ranges::all_of(m_feed.crawls(), &CrawlStatus::hasEnded));
}

void CrawlActions::resumeCrawl(const CrawlStatus &crawl)
{
    const Request request{.command = Command::Resume, .handle = crawl.handle};
    if (crawl.maxPages == 0 || crawl.pages < crawl.maxPages) {
        m_feed.send(request);
        return;
    }
    constexpr int64_t largest = std::numeric_limits<int>::max();
    auto *dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(resume->iconText());
    dialog->setLabelText(tr("The crawl has reached its page limit. Go on up to this many pages:"));
    dialog->setIntRange(int(std::min(crawl.pages + 1, largest)), largest);
    dialog->setIntValue(int(std::min(2 * crawl.pages, largest)));
    connect(dialog, &QInputDialog::intValueSelected, this, [this, request](int limit) {
        Request raised = request;
        raised.settings << QString("maxPages=%1").arg(limit);
        m_feed.send(raised);
    });
    dialog->open();
}

void CrawlActions::confirmTermination(const QString &question, const std::vector<CrawlStatus> &crawls,
                                      const Request &request)
{
    qint64 indexed = 0;
    qint64 queued = 0;
    for (const CrawlStatus &crawl : crawls) {
        if (!crawl.hasEnded()) {
            indexed += crawl.count(Outcome::Indexed);
            queued += crawl.count(Outcome::Queued);
        }
    }
    confirm(m_window, question,
            tr("Kept: the pages indexed so far (%L1), which stay searchable, and the URLs still queued (%L2), which "
               "Resume can "
               "load later.\n\nDropped: only the transfers that are under way.")
                .arg(indexed)
                .arg(queued),
            tr("Terminate"), [this, request] { m_feed.send(request); });
}

} // namespace cw
