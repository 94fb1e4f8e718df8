#pragma once

#include "index/retention/Deletion.h"
#include "widgets/Background.h"
#include "widgets/Dialog.h"

class QComboBox;
class QLineEdit;

namespace cw {

class CrawlFeed;
class PlainLabel;

/// Says what a deletion concerns, and carries it out.
class DeleteDialog : public Dialog
{
    Q_OBJECT

public:
    DeleteDialog(QWidget *parent, CrawlFeed &feed, const Deletion &deletion);

private:
    Deletion chosen() const;
    void count();
    void showCount(const Result<int64_t> &documents);

    const Workspace m_workspace;
    /// Empty unless a crawl is to be deleted.
    const QString m_handle;
    QComboBox *m_kind;
    QLineEdit *m_name;
    PlainLabel *m_effect;
    Background<Result<int64_t>> m_counting;
};

} // namespace cw
