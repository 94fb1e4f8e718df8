#pragma once

#include "results/ResultTable.h"
#include "store/Views.h"
#include "widgets/BackgroundRead.h"

namespace cw {

/// The pages of a crawl. It holds one number for each, and reads the rows around those in sight.
class PageTable : public ResultTable
{
    Q_OBJECT

public:
    explicit PageTable(const Workspace &workspace);

private:
    struct Window {
        int first = 0;
        std::vector<UrlRow> rows;
    };

    void read() override;
    void copy() override;
    void readWindow();
    void showWindow(const Result<Window> &window);
    std::function<Window(Database &, const std::stop_token &)> readerOf(const std::vector<int> &rows) const;

    std::vector<UrlId> m_ids;
    /// Nothing once the ids have been shown.
    std::optional<QString> m_listError;
    Rows m_window;
    BackgroundRead<std::vector<UrlId>> m_listRead;
    BackgroundRead<Window> m_windowRead;
    BackgroundRead<Window> m_copyRead;
};

} // namespace cw
