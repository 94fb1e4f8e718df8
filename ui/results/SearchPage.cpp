#include "results/SearchPage.h"

#include "results/HitDelegate.h"
#include "results/HitModel.h"
#include "results/PagePane.h"
#include "results/ResultActions.h"
#include "results/SearchFilterBar.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Question.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"

#include <QCompleter>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStringListModel>

namespace cw {

namespace {

constexpr int mostHits = 50;

} // namespace

SearchPage::SearchPage(const Workspace &workspace, ResultActions &actions)
    : m_query(new QLineEdit), m_recent(new QStringListModel(this)), m_filters(new SearchFilterBar(workspace)),
      m_summary(new PlainLabel), m_stop(new QPushButton(tr("Stop"))), m_export(new QPushButton(tr("Export these..."))),
      m_hits(new HitModel(this)), m_list(new TableView(m_hits)), m_pane(new PagePane(workspace)),
      m_read(workspace, [this](Result<Found> found) { showHits(std::move(found)); })
{
    m_query->setObjectName("query");
    m_query->setAccessibleName(tr("Search"));
    m_query->setPlaceholderText(tr("Search the crawled pages"));
    m_query->setClearButtonEnabled(true);
    m_query->setFont(scaledFont(font(), 1.2, QFont::Normal));
    m_query->setCompleter(new QCompleter(m_recent, this));
    m_summary->setObjectName("searchSummary");
    m_summary->setMuted();
    m_stop->setObjectName("stopSearchButton");
    m_stop->setShortcut(QKeySequence::Cancel);
    connect(m_query, &QLineEdit::textChanged, this, &SearchPage::startSearch);
    connect(m_query, &QLineEdit::returnPressed, this, &SearchPage::startSearch);
    connect(m_filters, &SearchFilterBar::changed, this, &SearchPage::startSearch);
    connect(&actions, &ResultActions::changed, this, &SearchPage::startSearch);
    connect(m_export, &QPushButton::clicked, this, &SearchPage::exportHits);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_read.cancel();
        showSummary(m_shown, false);
    });

    m_list->setNames("hits", tr("Search results"));
    m_list->setItemDelegate(new HitDelegate(*m_hits, this));
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setAlternatingRowColors(false);
    m_list->horizontalHeader()->hide();
    m_list->verticalHeader()->setDefaultSectionSize(HitDelegate::rowHeight(fontMetrics()));
    actions.offerDeletion(*m_list, [this] { return currentUrl(); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &row) {
        if (!row.isValid())
            return;
        const Snippet &snippet = m_hits->hit(row.row()).snippet;
        m_pane->showPage({{}, m_hits->hit(row.row()).url},
                         snippet.matches.empty()
                             ? QString()
                             : snippet.text.mid(snippet.matches.front().start, snippet.matches.front().length));
    });

    setLayout(columnOf({m_query,
                        m_filters,
                        rowOf({{m_summary, 1}, m_stop, m_export}),
                        {splitterOf("searchSplitter", Qt::Horizontal, {{m_list, 9}, {m_pane, 11}}), 1}}));
    setFocusProxy(m_query);
    showHits(Found());
}

QString SearchPage::currentUrl() const
{
    return m_list->currentIndex().data().toString();
}

void SearchPage::showEvent(QShowEvent * /*event*/)
{
    // Crawls may have changed the index since the page was last in sight.
    m_filters->readChoices();
    startSearch();
}

void SearchPage::startSearch()
{
    SearchRequest request = m_filters->request();
    request.text = m_query->text();
    request.limit = mostHits;
    ask(request, Haste::FirstResults);
}

void SearchPage::ask(const SearchRequest &request, Haste haste)
{
    m_read.read([cache = m_cache, request, haste](Database &database, const std::stop_token &) {
        Found found{request, cache->search(database, request, haste)};
        // The last word may not be finished yet.
        if (found.result.matches == 0 && !request.text.isEmpty() && request.text.back().isLetterOrNumber()) {
            found.request.text += '*';
            found.result = cache->search(database, found.request, haste);
        }
        return found;
    });
}

void SearchPage::showHits(Result<Found> found)
{
    m_shown = found ? found->result : SearchResult();
    if (!found)
        m_list->setEmptyText(found.error().message);
    else if (m_shown.isPartial)
        m_list->setEmptyText(tr("Nothing has been found so far."));
    else if (found->request.hasFilter())
        m_list->setEmptyText(tr("No page within these filters matches."));
    else if (m_query->text().trimmed().isEmpty())
        m_list->setEmptyText(tr("Type a word to search everything that your crawls have indexed."));
    else
        m_list->setEmptyText(tr("No page has all of these words."));
    // The page that the user is reading stays selected when the full ranking comes.
    const QString chosen = m_list->currentIndex().row() > 0 && m_list->hasFocus() ? currentUrl() : QString();
    m_hits->setHits(m_shown.hits);
    const auto same = std::ranges::find(m_shown.hits, chosen, &SearchHit::url);
    m_list->setCurrentIndex(m_hits->index(same == m_shown.hits.end() ? 0 : int(same - m_shown.hits.begin()), 0));

    // What is being typed is no suggestion, and a list that changes would close under the user's hands.
    if (m_query->text().isEmpty() || m_cache->recentQueries().size() < m_recent->rowCount())
        m_recent->setStringList(m_cache->recentQueries());
    m_pane->setVisible(!m_shown.hits.empty());
    m_export->setEnabled(!m_shown.hits.empty());
    showSummary(m_shown, m_shown.isPartial);
    if (m_shown.isPartial)
        ask(found->request, Haste::None);
}

void SearchPage::showSummary(const SearchResult &result, bool goesOn)
{
    const qint64 count = std::ssize(result.hits);
    m_stop->setVisible(goesOn);
    if (result.isPartial)
        m_summary->setText(goesOn ? tr("First results. The rest are being ranked...") : tr("First results only."));
    else if (count == 0)
        m_summary->setText(tr("Use \"quotes\" for a phrase, word* for a prefix, -word to leave pages out, and fields "
                              "such as title:word."));
    else if (!result.matches)
        m_summary->setText(tr("The best %L1 pages").arg(count));
    else
        m_summary->setText(*result.matches > count
                               ? tr("Pages found: %L1. These are the best %L2.").arg(*result.matches).arg(count)
                               : tr("Pages found: %L1").arg(count));
}

void SearchPage::exportHits()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Export search results"), "hits.csv",
                                                      tr("CSV (*.csv);;JSON Lines (*.jsonl)"));
    if (path.isEmpty())
        return;
    Output output(path);
    if (const Status written =
            cw::exportHits(output, path.endsWith(".jsonl") ? TableFormat::JsonLines : TableFormat::Csv, m_shown.hits);
        !written)
        tell(this, written.error().message);
}

} // namespace cw
