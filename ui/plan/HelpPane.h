#pragma once

#include "profile/Option.h"

#include <QFrame>

namespace cw {

class PlainLabel;

/// Explains the option that the user last pointed at or moved into.
class HelpPane : public QFrame
{
    Q_OBJECT

public:
    explicit HelpPane(QWidget *parent = nullptr);

    void showOption(const Option &option);

private:
    PlainLabel *m_title;
    PlainLabel *m_text;
    PlainLabel *m_facts;
};

} // namespace cw
