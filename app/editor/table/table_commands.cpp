#include "app/editor/table/table_commands.h"

#include "app/editor/core/new_records.h"
#include "app/editor/core/picker_option.h"
#include "app/editor/core/record_detail.h"
#include "app/editor/core/record_offer.h"
#include "app/editor/core/text.h"
#include "app/exchange/sheet/arithmetic.h"
#include "engine/schema/json.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>
#include <utility>

namespace bw::editor {

TableCommands::TableCommands(Project& project, Selection& selection, TableGrid& grid, CsvCommands& csv)
    : m_project(project)
    , m_selection(selection)
    , m_grid(grid)
    , m_csv(csv)
{
    connect(&grid, &TableGrid::rangeChanged, this, [this] { setFault({}); });
}

const exchange::Column* TableCommands::ownColumn() const
{
    if (cellCount() == 0)
        return nullptr;
    const std::optional<exchange::Column>& own = m_grid.currentColumn().own;
    return own ? &*own : nullptr;
}

schema::Value TableCommands::currentValue() const
{
    return ownColumn() ? m_grid.reader().sheet().cell(*m_grid.currentRecord(), *ownColumn()) : schema::Value();
}

TableCommands::Way TableCommands::way() const
{
    const exchange::Column* column = ownColumn();
    if (!column)
        return cellCount() == 0 ? Way::None : Way::Formula;
    if (!RangeEdit::canChange(m_grid.currentColumn()))
        return Way::None;
    const schema::Shape shape = column->type->shape;
    if (shape == schema::Shape::Flag)
        return Way::Switch;
    if (shape == schema::Shape::Link || shape == schema::Shape::Choice)
        return Way::Pick;
    // A single-line editor would lose the text's line breaks.
    return (column->type->isScalar() || column->holdsWords()) && !text().contains(u'\n') ? Way::Type : Way::Page;
}

QString TableCommands::text() const
{
    const exchange::Column* column = ownColumn();
    if (!column)
        return {};
    if (column->holdsWords()) {
        QString names = m_grid.reader().text(*m_grid.currentRecord(), m_grid.currentColumn());
        if (exchange::CellReader(m_project.content(), m_selection.record().kind).read(*column, names.toStdString())
            == currentValue())
            return names;
    }
    return toQt(exchange::cellText(*column, currentValue()));
}

QVariantMap TableCommands::offer(const QString& query) const
{
    const exchange::Column* column = ownColumn();
    const auto kind = column ? content::kindOfKey(column->type->linkKind) : std::nullopt;
    if (!kind) {
        QVariantList choices;
        for (const schema::Choice& choice : column ? column->type->choices : std::vector<schema::Choice>())
            choices << choiceOption(choice);
        return {{"options", choices}, {"leftOut", 0}, {"areChoices", true}};
    }
    const schema::Field& field = *column->field;
    RecordOffer offer(m_project.content(), query, {*kind, text().toStdString()});
    if (!field.required)
        offer.addBlank(field.blank.empty() ? tr("None") : translatedLabel(field.blank));
    for (const content::RecordPtr& record : m_project.content().records(*kind)) {
        if (suitsLink(field, *kind, *record))
            offer.add(*kind, *record);
    }
    return offer.finish();
}

QString TableCommands::foretell(const QString& typed) const
{
    if (cellCount() == 0)
        return {};
    const QString cells = cellCount() == 1 ? tr("this cell") : tr("%1 cells").arg(cellCount());
    const auto sum = exchange::Arithmetic::parse(typed.toStdString(), true);
    if (!sum || !m_grid.editOf(m_grid.range()).isArithmetic(m_grid.currentColumn(), typed.toStdString()))
        return cellCount() == 1 ? QString() : tr("Set %1").arg(cells);
    const QString form = sum->sign == '+' ? tr("Add %1 to %2")
        : sum->sign == '-'                ? tr("Subtract %1 from %2")
        : sum->sign == '*'                ? tr("Multiply %2 by %1")
                                          : tr("Divide %2 by %1");
    return form.arg(toQt(schema::numberText(sum->operand)), cells);
}

bool TableCommands::enter(const QString& typed)
{
    if (cellCount() == 0)
        return false;
    // Entering a stored "+5" or "=…" again must not treat it as arithmetic.
    if (cellCount() == 1 && typed == text()) {
        setFault({});
        return true;
    }
    // As on its page, a key that was made from the name follows it.
    if (cellCount() == 1 && m_grid.current().x() == 0) {
        const content::RecordId record{m_grid.reader().sheet().kind(), m_grid.currentRecord()->key};
        return apply(tr("Set Name"),
                     namingEdits(m_project.content(), record, typed.toStdString(), m_project.otherUsersOf(record)));
    }
    const QString foretold = foretell(typed);
    return apply(foretold.isEmpty() ? tr("Set %1").arg(m_grid.currentColumn().label) : foretold,
                 m_grid.editOf(m_grid.range()).type(m_grid.currentColumn(), typed.toStdString()));
}

void TableCommands::flip()
{
    if (way() == Way::Switch)
        enter(currentValue().flag() ? QStringLiteral("false") : QStringLiteral("true"));
}

void TableCommands::fillDown()
{
    m_project.commitTyping();
    QRect cells = m_grid.range();
    if (cells.height() == 1 && cells.top() > 0)
        cells.setTop(cells.top() - 1);
    if (cells.height() > 1)
        apply(tr("Fill down"), m_grid.editOf(cells).fillDown());
    else
        setFault(tr("Select the cell to copy and the cells under it."));
}

void TableCommands::clear()
{
    if (cellCount() > 0)
        apply(tr("Clear cells"), m_grid.editOf(m_grid.range()).clear());
}

void TableCommands::copy()
{
    if (cellCount() == 0)
        return;
    m_grid.whenHitsKnown(m_grid.range(), [this, cells = m_grid.range(), count = cellCount()] {
        QGuiApplication::clipboard()->setText(toQt(m_grid.editOf(cells).copy()));
        emit m_project.noticed(tr("Copied %n cell(s)", nullptr, count));
    });
}

void TableCommands::paste()
{
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const auto block = exchange::parseCsv(text, '\t');
    if (!block || block->empty()) {
        setFault(block ? tr("The clipboard holds no cells.") : translatedMessage(block.error().message));
        return;
    }
    const auto identifies = [](const std::string& cell) {
        return exchange::folded(cell) == "key" || exchange::folded(cell) == "name";
    };
    if (block->size() > 1 && std::any_of(block->front().begin(), block->front().end(), identifies)) {
        m_csv.propose(tr("the pasted rows"), text);
        return;
    }
    QSize size(1, static_cast<int>(block->size()));
    for (const exchange::CsvRow& row : *block)
        size.setWidth(std::max(size.width(), static_cast<int>(row.size())));
    QRect cells = m_grid.range();
    cells.setHeight(cells.height() > 0 && cells.height() % size.height() == 0 ? cells.height() : size.height());
    cells.setWidth(cells.width() > 0 && cells.width() % size.width() == 0 ? cells.width() : size.width());
    if (cells.bottom() >= m_grid.rowCount() || cells.right() >= std::ssize(m_grid.columns()->shown())) {
        setFault(tr("%1 by %2 cells do not fit from here. To add records, copy the rows with a header that has “name”.")
                     .arg(size.height())
                     .arg(size.width()));
        return;
    }
    if (apply(tr("Paste cells"), m_grid.editOf(cells).paste(*block)))
        m_grid.selectRange(cells);
}

void TableCommands::openPage()
{
    const exchange::Column* column = ownColumn();
    const schema::Path place = column && !column->field->hidden
        ? m_grid.reader().sheet().placeOf(*m_grid.currentRecord(), *column)
        : schema::Path();
    m_grid.setShown(false);
    m_selection.reveal(place);
}

bool TableCommands::apply(const QString& label, const RangeEdit::Edits& edits)
{
    setFault(edits ? QString() : translatedMessage(edits.error().message));
    return edits && m_project.apply(label, *edits);
}

void TableCommands::setFault(const QString& fault)
{
    if (std::exchange(m_fault, fault) != fault)
        emit faultChanged();
}

} // namespace bw::editor
