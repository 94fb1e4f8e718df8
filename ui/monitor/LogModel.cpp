#include "monitor/LogModel.h"

#include "base/DateTime.h"
#include "store/Crawls.h"

#include <QLocale>

namespace cw {

namespace {

constexpr size_t mostDetailsKept = 2000;

} // namespace

LogModel::LogModel(const Workspace &workspace, QObject *parent)
    : TableModel(
          {{tr("Time")}, {tr("Outcome")}, {tr("Status")}, {tr("Took"), true}, {tr("URL")}, {tr("Title or reason")}},
          parent),
      // A workspace that cannot be read is reported along with the crawl's status.
      m_scan(workspace,
             [this](const Result<LogStretch> &stretch) {
                 append(stretch ? *stretch : LogStretch{.lastSeen = m_lastSeen});
             }),
      m_detailsRead(workspace,
                    [this](Result<Details> details) {
                        if (details)
                            fill(std::move(*details));
                    }),
      m_fetch(workspace, [this](const Result<Details> &details) {
          if (details)
              m_takeFetched(details->found);
      })
{
}

void LogModel::load(const QString &handle, const LogFilter &filter)
{
    beginResetModel();
    m_handle = handle;
    m_filter = filter;
    m_sequences.clear();
    m_details.clear();
    m_lastSeen = 0;
    m_isSearching = true;
    m_detailsRead.cancel();
    endResetModel();
    scan();
}

void LogModel::refresh()
{
    if (!m_scan.isBusy())
        scan();
    prepare(m_firstWanted, m_countWanted);
}

void LogModel::scan()
{
    m_scan.read(
        [handle = m_handle, filter = m_filter, after = m_lastSeen](Database &database, const std::stop_token &) {
            return scanLog(database, crawls::idOf(database, handle), filter, after);
        });
}

void LogModel::append(const LogStretch &stretch)
{
    m_lastSeen = stretch.lastSeen;
    m_isSearching = !stretch.reachesEnd;
    if (!stretch.sequences.empty()) {
        beginInsertRows({}, rows(), rows() + int(stretch.sequences.size()) - 1);
        m_sequences.append_range(stretch.sequences);
        endInsertRows();
    }
    if (m_isSearching)
        scan();
    emit scanned();
    prepare(m_firstWanted, m_countWanted);
}

std::function<LogModel::Details(Database &, const std::stop_token &)>
LogModel::readerOf(std::vector<int64_t> sequences) const
{
    return [handle = m_handle, sequences = std::move(sequences)](Database &database, const std::stop_token &) {
        const CrawlId crawl = crawls::idOf(database, handle);
        Details details;
        for (const int64_t sequence : sequences) {
            if (auto row = views::logRow(database, crawl, sequence))
                details.found.push_back(std::move(*row));
            else
                details.gone.push_back(sequence);
        }
        return details;
    };
}

void LogModel::prepare(int first, int count)
{
    m_firstWanted = first;
    m_countWanted = count;
    if (m_detailsRead.isBusy())
        return;
    if (m_details.size() > mostDetailsKept) {
        const int64_t from = m_sequences.empty() ? 0 : m_sequences[size_t(std::clamp(first - count, 0, rows() - 1))];
        const int64_t to = m_sequences.empty() ? 0 : m_sequences[size_t(std::clamp(first + 2 * count, 0, rows() - 1))];
        std::erase_if(m_details, [from, to](const auto &entry) { return entry.first < from || entry.first > to; });
    }
    std::vector<int64_t> missing;
    for (int row = std::max(first - count, 0); row < std::min(first + 2 * count, rows()); ++row) {
        if (!m_details.contains(m_sequences[size_t(row)]))
            missing.push_back(m_sequences[size_t(row)]);
    }
    if (!missing.empty())
        m_detailsRead.read(readerOf(std::move(missing)));
}

void LogModel::fill(Details details)
{
    const auto rowOf = [this](int64_t sequence) {
        return int(std::ranges::lower_bound(m_sequences, sequence) - m_sequences.begin());
    };
    if (!details.found.empty()) {
        const QModelIndex first = index(rowOf(details.found.front().sequence), 0);
        const QModelIndex last = index(rowOf(details.found.back().sequence), DetailColumn);
        for (UrlRow &row : details.found)
            m_details.emplace(row.sequence, std::move(row));
        emit dataChanged(first, last);
    }
    // Neighbours go together, because each removal moves all the rows after it.
    while (!details.gone.empty()) {
        const int last = rowOf(details.gone.back());
        int first = last + 1;
        for (; !details.gone.empty() && rowOf(details.gone.back()) == first - 1; --first)
            details.gone.pop_back();
        beginRemoveRows({}, first, last);
        m_sequences.erase(m_sequences.begin() + first, m_sequences.begin() + last + 1);
        endRemoveRows();
    }
    prepare(m_firstWanted, m_countWanted);
}

void LogModel::fetch(const std::vector<int> &wanted, std::function<void(const std::vector<UrlRow> &)> take)
{
    std::vector<int64_t> sequences;
    sequences.reserve(wanted.size());
    for (const int row : wanted)
        sequences.push_back(m_sequences.at(size_t(row)));
    m_takeFetched = std::move(take);
    m_fetch.read(readerOf(std::move(sequences)));
}

TableModel::Cell LogModel::cell(int row, int column) const
{
    const auto entry = m_details.find(m_sequences.at(size_t(row)));
    return entry == m_details.end() ? Cell() : cellOf(entry->second, column);
}

TableModel::Cell LogModel::cellOf(const UrlRow &entry, int column)
{
    const Outcome outcome = entry.verdict.outcome();
    switch (ColumnIndex(column)) {
    case TimeColumn: return {toDateTime(entry.time).time().toString()};
    case OutcomeColumn: return {labelOf(outcome), outcome};
    case StatusColumn: return {entry.status == 0 ? QString() : QString::number(entry.status)};
    case ElapsedColumn: return {entry.elapsed == Milliseconds(0) ? QString() : tr("%L1 ms").arg(entry.elapsed.count())};
    case UrlColumn: return {entry.url};
    case DetailColumn: break;
    }
    return {outcome == Outcome::Indexed ? entry.title : entry.verdict.message()};
}

} // namespace cw
