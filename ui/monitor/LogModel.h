#pragma once

#include "store/Log.h"
#include "store/Views.h"
#include "widgets/BackgroundRead.h"
#include "widgets/TableModel.h"

#include <deque>
#include <unordered_map>

namespace cw {

/// A crawl's whole log, oldest first. It holds one number for each row, and reads the rows that are looked at.
class LogModel : public TableModel
{
    Q_OBJECT

public:
    enum ColumnIndex { TimeColumn, OutcomeColumn, StatusColumn, ElapsedColumn, UrlColumn, DetailColumn };

    explicit LogModel(const Workspace &workspace, QObject *parent = nullptr);

    /// Begins anew. The filter must be valid.
    void load(const QString &handle, const LogFilter &filter);
    /// Fetches what has been committed since the last time.
    void refresh();
    bool isSearching() const { return m_isSearching; }

    /// Reads these rows and some around them. Others may stay blank.
    void prepare(int first, int count);
    /// For rows that may not have been looked at.
    void fetch(const std::vector<int> &wanted, std::function<void(const std::vector<UrlRow> &)> take);

    Cell cell(int row, int column) const override;
    static Cell cellOf(const UrlRow &entry, int column);

signals:
    void scanned();

private:
    struct Details {
        std::vector<UrlRow> found;
        /// Their URLs have left these places in the log.
        std::vector<int64_t> gone;
    };

    int rows() const override { return int(m_sequences.size()); }
    std::function<Details(Database &, const std::stop_token &)> readerOf(std::vector<int64_t> sequences) const;
    void scan();
    void append(const LogStretch &stretch);
    void fill(Details details);

    QString m_handle;
    LogFilter m_filter;
    std::deque<int64_t> m_sequences;
    int64_t m_lastSeen = 0;
    bool m_isSearching = false;
    std::unordered_map<int64_t, UrlRow> m_details;
    int m_firstWanted = 0;
    int m_countWanted = 0;
    std::function<void(const std::vector<UrlRow> &)> m_takeFetched;
    BackgroundRead<LogStretch> m_scan;
    BackgroundRead<Details> m_detailsRead;
    BackgroundRead<Details> m_fetch;
};

} // namespace cw
