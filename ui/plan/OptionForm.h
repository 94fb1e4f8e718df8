#pragma once

#include "plan/PlanModel.h"

#include <QWidget>

#include <map>

namespace cw {

class OptionEditor;
class PlainLabel;
class Section;

/// The options of the table, in sections. One is open at the start; the others fold away.
class OptionForm : public QWidget
{
    Q_OBJECT

public:
    /// Without `includes`, it has every option.
    explicit OptionForm(PlanModel &model, OptionGroup opened = OptionGroup::Start,
                        bool (*includes)(const Option &) = nullptr);

    const std::vector<OptionEditor *> &editors() const { return m_editors; }
    /// The option must be in the form.
    OptionEditor &editor(const char *optionName) const;

    /// Shows only the options that have each of these words in their label, name or help.
    void setFilter(const QString &words);
    void showState();
    /// Brings the field into sight, with the cursor on this line of it. False if the form lacks the option.
    bool reveal(const QString &optionName, int line);

signals:
    void visited(const cw::Option &option);

private:
    bool isShown(const Option &option) const;

    PlanModel &m_model;
    const OptionGroup m_opened;
    std::vector<OptionEditor *> m_editors;
    std::map<OptionGroup, Section *> m_sections;
    PlainLabel *m_noMatch;
    QStringList m_filter;
};

} // namespace cw
