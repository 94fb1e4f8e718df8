#pragma once

#include "store/Search.h"
#include "widgets/BackgroundRead.h"

#include <QWidget>

class QComboBox;

namespace cw {

/// Narrows a search by host, type, collection and scraped field. It offers what the index has, and takes typed values.
class SearchFilterBar : public QWidget
{
    Q_OBJECT

public:
    explicit SearchFilterBar(const Workspace &workspace);

    void readChoices();
    /// With the text and limit left empty.
    SearchRequest request() const;

signals:
    void changed();

private:
    QComboBox *newChooser(const char *objectName, const QString &hint);

    QComboBox *m_host;
    QComboBox *m_type;
    QComboBox *m_collection;
    QComboBox *m_field;
    BackgroundRead<SearchChoices> m_read;
};

} // namespace cw
