#pragma once

#include "store/SearchCache.h"
#include "widgets/BackgroundRead.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QStringListModel;

namespace cw {

class HitModel;
class PagePane;
class PlainLabel;
class ResultActions;
class SearchFilterBar;
class TableView;

/// Searches the workspace's index as the user types.
class SearchPage : public QWidget
{
    Q_OBJECT

public:
    SearchPage(const Workspace &workspace, ResultActions &actions);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Found {
        /// As it was finally asked.
        SearchRequest request;
        SearchResult result;
    };

    void startSearch();
    void ask(const SearchRequest &request, Haste haste);
    void showHits(Result<Found> found);
    void showSummary(const SearchResult &result, bool goesOn);
    void exportHits();
    QString currentUrl() const;

    const std::shared_ptr<SearchCache> m_cache = std::make_shared<SearchCache>();
    QLineEdit *m_query;
    QStringListModel *m_recent;
    SearchFilterBar *m_filters;
    PlainLabel *m_summary;
    QPushButton *m_stop;
    QPushButton *m_export;
    HitModel *m_hits;
    TableView *m_list;
    PagePane *m_pane;
    SearchResult m_shown;
    BackgroundRead<Found> m_read;
};

} // namespace cw
