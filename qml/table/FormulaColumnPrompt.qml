import QtQuick
import QtQuick.Layouts
import Battlewright

Prompt {
    id: root

    required property TableColumns columns
    property string columnId

    readonly property string fault: visible ? columns.formulaFault(formula.text) : ""

    signal columnAdded

    // Null makes a new column.
    function ask(column: var) {
        columnId = column?.id ?? "";
        heading.text = column?.label ?? "";
        formula.text = column?.formula ?? "";
        open();
        formula.forceActiveFocus();
    }
    function submit() {
        if (fault)
            return;
        close();
        accepted();
    }

    action: fault ? "" : columnId ? qsTr("Change") : qsTr("Add")
    dismissal: qsTr("Cancel")
    message: qsTr("It is worked out for each row, and changes nothing in the project.")
    objectName: "formulaColumn"
    title: qsTr("Formula column")

    onAccepted: {
        columns.setFormula(columnId, heading.text, formula.text);
        if (!columnId)
            columnAdded();
    }

    TextBox {
        id: formula

        Accessible.name: placeholderText
        Layout.fillWidth: true
        faulty: root.fault !== "" && length > 0
        font.family: Theme.monoFamily
        objectName: "columnFormula"
        placeholderText: qsTr("Formula")

        onAccepted: root.submit()
    }
    Paragraph {
        Layout.fillWidth: true
        color: Theme.bad
        objectName: "columnFormulaFault"
        text: formula.length > 0 ? root.fault : ""
    }
    TextBox {
        id: heading

        Accessible.name: placeholderText
        Layout.fillWidth: true
        objectName: "columnHeading"
        placeholderText: qsTr("Heading")

        onAccepted: root.submit()
    }
    Paragraph {
        Layout.fillWidth: true
        text: root.columns.words ? qsTr("It can use + - * / ( ), min, max, round and: %1").arg(root.columns.words) : qsTr("This kind of record has no numbers to use.")
    }
}
