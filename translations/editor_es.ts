<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AddPartButton</name>
    <message>
        <source>+ Add %1</source>
        <translation>+ Añadir %1</translation>
    </message>
</context>
<context>
    <name>AiOddsCard</name>
    <message>
        <source>By the rules of its phase “%1”.</source>
        <translation>Según las reglas de su fase «%1».</translation>
    </message>
    <message>
        <source>How likely each rule is to be followed.</source>
        <translation>La probabilidad de que siga cada regla.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>on turn</source>
        <translation>en el turno</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>at</source>
        <translation>con</translation>
    </message>
    <message>
        <source>Its life, in percent</source>
        <translation>Su vida, en porcentaje</translation>
    </message>
    <message>
        <source>% life</source>
        <translation>% de vida</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Grupo</translation>
    </message>
</context>
<context>
    <name>AssetDrop</name>
    <message>
        <source>Drop images, sounds or fonts. A folder fills the missing assets by name.</source>
        <translation>Suelta imágenes, sonidos o fuentes. Una carpeta completa por nombre los recursos que faltan.</translation>
    </message>
</context>
<context>
    <name>AssetView</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Quick Jab deals 1,234!</source>
        <translation>¡Golpe rápido inflige 1.234!</translation>
    </message>
    <message>
        <source>Reloads when %1 is saved.</source>
        <translation>Se recarga al guardar %1.</translation>
    </message>
    <message>
        <source>Replace the file…</source>
        <translation>Sustituir el archivo…</translation>
    </message>
    <message>
        <source>Choose its file…</source>
        <translation>Elegir su archivo…</translation>
    </message>
    <message>
        <source>You can also drop files or a folder anywhere on the window.</source>
        <translation>También puedes soltar archivos o una carpeta en cualquier parte de la ventana.</translation>
    </message>
    <message>
        <source>Find %1 missing in a folder…</source>
        <translation>Buscar en una carpeta los que faltan (%1)…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Importar una carpeta…</translation>
    </message>
    <message>
        <source>Stop reloading</source>
        <translation>Dejar de recargar</translation>
    </message>
</context>
<context>
    <name>BackupsPrompt</name>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Shows what has changed since this backup, and what that did to the fights.</source>
        <translation>Muestra qué ha cambiado desde esta copia y cómo afecta a los combates.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparar…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>They are kept in %1</source>
        <translation>Se guardan en %1</translation>
    </message>
</context>
<context>
    <name>BalancePage</name>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Also plays the expert: its goals, each troop&apos;s ladder, and exploits. It takes up to half a minute for each hard fight.</source>
        <translation>Juega también el experto: sus metas, la escala de cada tropa y los abusos. Tarda hasta medio minuto por combate difícil.</translation>
    </message>
    <message>
        <source>Deep run</source>
        <translation>A fondo</translation>
    </message>
    <message>
        <source>Writes this page as one HTML file.</source>
        <translation>Guarda esta página en un solo archivo HTML.</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>Close the Balance page</source>
        <translation>Cerrar la página de equilibrio</translation>
    </message>
    <message>
        <source>Playing… %1%  %2</source>
        <translation>Jugando… %1%  %2</translation>
    </message>
    <message>
        <source>Cancelled. These figures are from before the last edit.</source>
        <translation>Cancelado. Estas cifras son anteriores al último cambio.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
</context>
<context>
    <name>BattleActions</name>
    <message>
        <source>Restart the preview</source>
        <translation>Reiniciar la vista previa</translation>
    </message>
    <message>
        <source>Resume the preview</source>
        <translation>Reanudar la vista previa</translation>
    </message>
    <message>
        <source>Pause the preview</source>
        <translation>Pausar la vista previa</translation>
    </message>
    <message>
        <source>Play one action</source>
        <translation>Jugar una acción</translation>
    </message>
    <message>
        <source>Take the heroes back from the bot</source>
        <translation>Quitarle los héroes al bot</translation>
    </message>
    <message>
        <source>Let the bot play the heroes</source>
        <translation>Dejar los héroes al bot</translation>
    </message>
</context>
<context>
    <name>CellGrid</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Rellenar hacia abajo</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Show on its page</source>
        <translation>Ver en su página</translation>
    </message>
</context>
<context>
    <name>CellHeader</name>
    <message>
        <source>Sort by %1</source>
        <translation>Ordenar por %1</translation>
    </message>
    <message>
        <source>Sort, lowest first</source>
        <translation>Ordenar de menor a mayor</translation>
    </message>
    <message>
        <source>Sort, highest first</source>
        <translation>Ordenar de mayor a menor</translation>
    </message>
    <message>
        <source>The project&apos;s own order</source>
        <translation>El orden del proyecto</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Wider</source>
        <translation>Más ancha</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>Más estrecha</translation>
    </message>
    <message>
        <source>Change the formula…</source>
        <translation>Cambiar la fórmula…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
</context>
<context>
    <name>CellRow</name>
    <message>
        <source>missing</source>
        <translation>falta</translation>
    </message>
</context>
<context>
    <name>ClauseList</name>
    <message>
        <source>Holds with</source>
        <translation>Se cumple con</translation>
    </message>
    <message>
        <source>With no clauses, it always holds.</source>
        <translation>Sin cláusulas, se cumple siempre.</translation>
    </message>
</context>
<context>
    <name>ClipBar</name>
    <message>
        <source>From frame %1 to %2</source>
        <translation>Del fotograma %1 al %2</translation>
    </message>
</context>
<context>
    <name>ColumnChooser</name>
    <message>
        <source>Search the columns</source>
        <translation>Buscar columnas</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>+ Formula column</source>
        <translation>+ Columna de fórmula</translation>
    </message>
    <message>
        <source>Back to the usual columns, without your formulas</source>
        <translation>Vuelve a las columnas habituales, sin tus fórmulas</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Back to %1</source>
        <translation>Volver a %1</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Pantalla de inicio</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Import from RPG Maker…</source>
        <translation>Importar de RPG Maker…</translation>
    </message>
    <message>
        <source>Show the import&apos;s report</source>
        <translation>Ver el informe de importación</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Copias de seguridad…</translation>
    </message>
    <message>
        <source>Export pack…</source>
        <translation>Exportar paquete…</translation>
    </message>
    <message>
        <source>Export web page…</source>
        <translation>Exportar página web…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Deshacer %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Rehacer %1</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Crear %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Select all %1</source>
        <translation>Seleccionar todo en %1</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Filter %1</source>
        <translation>Filtrar %1</translation>
    </message>
    <message>
        <source>Hide problems</source>
        <translation>Ocultar problemas</translation>
    </message>
    <message>
        <source>Show problems</source>
        <translation>Mostrar problemas</translation>
    </message>
    <message>
        <source>Reset the panes</source>
        <translation>Restablecer los paneles</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Your first fight</source>
        <translation>Tu primer combate</translation>
    </message>
    <message>
        <source>Writing formulas</source>
        <translation>Cómo escribir fórmulas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>Cada cambio se guarda al hacerlo.</translation>
    </message>
    <message>
        <source>Write back to RPG Maker…</source>
        <translation>Escribir en RPG Maker…</translation>
    </message>
    <message>
        <source>Bring in changes from RPG Maker…</source>
        <translation>Traer cambios de RPG Maker…</translation>
    </message>
    <message>
        <source>Export Godot project…</source>
        <translation>Exportar proyecto de Godot…</translation>
    </message>
    <message>
        <source>Export Windows game…</source>
        <translation>Exportar juego para Windows…</translation>
    </message>
    <message>
        <source>Export Linux game…</source>
        <translation>Exportar juego para Linux…</translation>
    </message>
</context>
<context>
    <name>ComparisonPrompt</name>
    <message>
        <source>Troop</source>
        <translation>Tropa</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>Vida final</translation>
    </message>
    <message>
        <source>Fights that play differently</source>
        <translation>Combates que cambian</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Makes this record what it is in the backup. Undo reverses that.</source>
        <translation>Deja este registro como está en la copia. Se puede deshacer.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Recuperar</translation>
    </message>
</context>
<context>
    <name>ConflictCard</name>
    <message>
        <source>Replace the file with mine</source>
        <translation>Sustituir el archivo por el mío</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar el mío</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Tomar el suyo</translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message numerus="yes">
        <source>%n heroes</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n héroe</numerusform>
            <numerusform>%n héroes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n classes</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n clase</numerusform>
            <numerusform>%n clases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parties</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n grupo</numerusform>
            <numerusform>%n grupos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemies</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n enemigo</numerusform>
            <numerusform>%n enemigos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skills</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n habilidad</numerusform>
            <numerusform>%n habilidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n menus</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n menú</numerusform>
            <numerusform>%n menús</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n objeto</numerusform>
            <numerusform>%n objetos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n equipment</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n pieza de equipo</numerusform>
            <numerusform>%n piezas de equipo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n estado</numerusform>
            <numerusform>%n estados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hazards</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n peligro</numerusform>
            <numerusform>%n peligros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troops</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n tropa</numerusform>
            <numerusform>%n tropas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n routes</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n ruta</numerusform>
            <numerusform>%n rutas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shared events</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n evento común</numerusform>
            <numerusform>%n eventos comunes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bots</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n bot</numerusform>
            <numerusform>%n bots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rules</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n reglamento</numerusform>
            <numerusform>%n reglamentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stats</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n atributo</numerusform>
            <numerusform>%n atributos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pools</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n medidor</numerusform>
            <numerusform>%n medidores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n elements</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n elemento</numerusform>
            <numerusform>%n elementos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n variables</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n variable</numerusform>
            <numerusform>%n variables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n screens</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n pantalla</numerusform>
            <numerusform>%n pantallas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skins</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n estilo</numerusform>
            <numerusform>%n estilos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n backgrounds</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n fondo</numerusform>
            <numerusform>%n fondos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sequences</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n secuencia</numerusform>
            <numerusform>%n secuencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n animations</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n animación</numerusform>
            <numerusform>%n animaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n assets</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n recurso</numerusform>
            <numerusform>%n recursos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settings</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n configuración</numerusform>
            <numerusform>%n configuraciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n languages</source>
        <extracomment>records</extracomment>
        <translation>
            <numerusform>%n idioma</numerusform>
            <numerusform>%n idiomas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CsvPrompt</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>CurveCard</name>
    <message>
        <source>This is the class&apos;s curve, which its other heroes share.</source>
        <translation>Es la curva de la clase, que comparten sus demás héroes.</translation>
    </message>
    <message>
        <source>Drag a handle, or give it the focus and press Up or Down.</source>
        <translation>Arrastra un tirador, o enfócalo y pulsa Arriba o Abajo.</translation>
    </message>
    <message>
        <source>%1&apos;s curves</source>
        <translation>Curvas de %1</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
</context>
<context>
    <name>CurveChart</name>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
    <message>
        <source>Lv 1</source>
        <translation>Nv 1</translation>
    </message>
</context>
<context>
    <name>DamageStageRow</name>
    <message>
        <source>changes</source>
        <translation>cambia</translation>
    </message>
    <message>
        <source>to</source>
        <translation>en</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>omitida</translation>
    </message>
</context>
<context>
    <name>EditorLanguage</name>
    <message>
        <source>English</source>
        <extracomment>Write the name of your own language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>The language changes at the next start</source>
        <translation>El idioma cambia en el próximo inicio</translation>
    </message>
    <message>
        <source>Quit Battlewright and open it again. Your game&apos;s own text stays as it is.</source>
        <translation>Cierra Battlewright y vuelve a abrirlo. El texto de tu juego no cambia.</translation>
    </message>
</context>
<context>
    <name>EditorLanguageMenu</name>
    <message>
        <source>Language</source>
        <extracomment>Keep the English word too, for someone who cannot read this language.</extracomment>
        <translation>Idioma (Language)</translation>
    </message>
    <message>
        <source>Correct a translation…</source>
        <translation>Corregir una traducción…</translation>
    </message>
</context>
<context>
    <name>EffectTimeline</name>
    <message>
        <source>The animation at the playhead</source>
        <translation>La animación en el cabezal</translation>
    </message>
    <message>
        <source>%1 frames, %2 s. Drag a bar, or its end.</source>
        <translation>%1 fotogramas, %2 s. Arrastra una barra.</translation>
    </message>
    <message>
        <source>Add particles, a flash or a sound.</source>
        <translation>Añade partículas, un destello o un sonido.</translation>
    </message>
</context>
<context>
    <name>EffectTrack</name>
    <message>
        <source>From frame %1 to %2</source>
        <translation>Del fotograma %1 al %2</translation>
    </message>
</context>
<context>
    <name>ElementPage</name>
    <message>
        <source>In play</source>
        <translation>En juego</translation>
    </message>
</context>
<context>
    <name>EndingsCard</name>
    <message>
        <source>How it can end</source>
        <translation>Cómo puede terminar</translation>
    </message>
</context>
<context>
    <name>EnemyPage</name>
    <message>
        <source>Makes a troop of this enemy, to place, fight and balance it.</source>
        <translation>Crea una tropa con este enemigo, para colocarlo, combatirlo y equilibrarlo.</translation>
    </message>
    <message>
        <source>+ New troop with it</source>
        <translation>+ Crear tropa con él</translation>
    </message>
</context>
<context>
    <name>EnemyPalette</name>
    <message>
        <source>Drag an enemy onto the stage, or click it.</source>
        <translation>Arrastra un enemigo al escenario o haz clic en él.</translation>
    </message>
    <message>
        <source>No enemy matches.</source>
        <translation>Ningún enemigo coincide.</translation>
    </message>
    <message>
        <source>Make an enemy under Enemies in the side bar, and it will appear here.</source>
        <translation>Crea un enemigo en Enemigos, en la barra lateral, y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Filter enemies</source>
        <translation>Filtrar enemigos</translation>
    </message>
</context>
<context>
    <name>EquippedStatsCard</name>
    <message>
        <source>Of two pieces in one slot, the later is worn.</source>
        <translation>De dos piezas en una ranura, se lleva la última.</translation>
    </message>
    <message>
        <source>Resulting stats</source>
        <translation>Atributos resultantes</translation>
    </message>
</context>
<context>
    <name>ExportPrompts</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Preparing the art and sound. The next export reuses the drawings that have not changed.</source>
        <translation>Preparando el arte y el sonido. La próxima exportación reutiliza los dibujos que no cambien.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Exportando %1</translation>
    </message>
    <message>
        <source>Players may notice these. Click one to go to it.</source>
        <translation>Los jugadores podrían notarlos. Haz clic en uno para ir a él.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was exported with %n warning(s)</source>
        <translation>
            <numerusform>%1 se exportó con %n aviso</numerusform>
            <numerusform>%1 se exportó con %n avisos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FieldGrid</name>
    <message>
        <source>Field, column %1, row %2</source>
        <translation>Tablero, columna %1, fila %2</translation>
    </message>
    <message>
        <source>%1, column %2, row %3</source>
        <translation>%1, columna %2, fila %3</translation>
    </message>
</context>
<context>
    <name>FieldPainterCard</name>
    <message>
        <source>Paint with the pointer, or with the arrow keys and Space. The right button clears. Drag anyone to where they start; the faint ones take a free cell.</source>
        <translation>Pinta con el puntero, o con las flechas y Espacio. El botón derecho borra. Arrastra a cada uno a donde empieza; los atenuados toman una casilla libre.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Nobody can enter it</source>
        <translation>Nadie puede entrar</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Entering it uses up more of a move</source>
        <translation>Entrar gasta más movimiento</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>It acts on whoever is there</source>
        <translation>Actúa sobre quien esté ahí</translation>
    </message>
    <message>
        <source>Add one under Hazards first</source>
        <translation>Añade antes uno en Peligros</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Plain ground</source>
        <translation>Suelo normal</translation>
    </message>
    <message>
        <source>Cost of a slow cell</source>
        <translation>Coste de una casilla lenta</translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation>Cuesta %1</translation>
    </message>
    <message>
        <source>Hazard to paint</source>
        <translation>Peligro que se pinta</translation>
    </message>
</context>
<context>
    <name>FieldSection</name>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Element</source>
        <extracomment>Element: kind of record</extracomment>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Hero</source>
        <extracomment>Hero: kind of record</extracomment>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>Heroes</source>
        <extracomment>Hero: kind of record</extracomment>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>Battlers</source>
        <extracomment>Hero: side bar heading</extracomment>
        <translation>Combatientes</translation>
    </message>
    <message>
        <source>Someone the player commands.</source>
        <extracomment>Hero: help</extracomment>
        <translation>Alguien a quien maneja el jugador.</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>Class: kind of record</extracomment>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Classes</source>
        <extracomment>Class: kind of record</extracomment>
        <translation>Clases</translation>
    </message>
    <message>
        <source>How heroes grow with their level.</source>
        <extracomment>Class: help</extracomment>
        <translation>Cómo crecen los héroes con su nivel.</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>Party: kind of record</extracomment>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Parties</source>
        <extracomment>Party: kind of record</extracomment>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>The heroes and items that a battle is tested with.</source>
        <extracomment>Party: help</extracomment>
        <translation>Los héroes y objetos con que se prueba un combate.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <extracomment>Enemy: kind of record</extracomment>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Enemies</source>
        <extracomment>Enemy: kind of record</extracomment>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>A foe, with its stats, its habits and its spoils.</source>
        <extracomment>Enemy: help</extracomment>
        <translation>Un rival, con sus atributos, sus costumbres y su botín.</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>Skill: kind of record</extracomment>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Skills</source>
        <extracomment>Skill: kind of record</extracomment>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Actions</source>
        <extracomment>Skill: side bar heading</extracomment>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Something a battler does with a turn.</source>
        <extracomment>Skill: help</extracomment>
        <translation>Algo que un combatiente hace con un turno.</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>Menu: kind of record</extracomment>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Menus</source>
        <extracomment>Menu: kind of record</extracomment>
        <translation>Menús</translation>
    </message>
    <message>
        <source>What a hero may choose from.</source>
        <extracomment>Menu: help</extracomment>
        <translation>Lo que puede elegir un héroe.</translation>
    </message>
    <message>
        <source>Item</source>
        <extracomment>Item: kind of record</extracomment>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>Item: kind of record</extracomment>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Something the party carries and uses up.</source>
        <extracomment>Item: help</extracomment>
        <translation>Algo que el grupo lleva y gasta.</translation>
    </message>
    <message>
        <source>Equipment</source>
        <extracomment>Equipment: kind of record</extracomment>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Something a hero wears or wields.</source>
        <extracomment>Equipment: help</extracomment>
        <translation>Algo que un héroe viste o empuña.</translation>
    </message>
    <message>
        <source>State</source>
        <extracomment>State: kind of record</extracomment>
        <translation>Estado</translation>
    </message>
    <message>
        <source>States</source>
        <extracomment>State: kind of record</extracomment>
        <translation>Estados</translation>
    </message>
    <message>
        <source>A passing condition, such as poison or haste.</source>
        <extracomment>State: help</extracomment>
        <translation>Una condición pasajera, como veneno o prisa.</translation>
    </message>
    <message>
        <source>Hazard</source>
        <extracomment>Hazard: kind of record</extracomment>
        <translation>Peligro</translation>
    </message>
    <message>
        <source>Hazards</source>
        <extracomment>Hazard: kind of record</extracomment>
        <translation>Peligros</translation>
    </message>
    <message>
        <source>Ground on a field that acts on whoever is there, such as fire or a healing spring.</source>
        <extracomment>Hazard: help</extracomment>
        <translation>Suelo de un tablero que actúa sobre quien está ahí, como fuego o un manantial curativo.</translation>
    </message>
    <message>
        <source>Troop</source>
        <extracomment>Troop: kind of record</extracomment>
        <translation>Tropa</translation>
    </message>
    <message>
        <source>Troops</source>
        <extracomment>Troop: kind of record</extracomment>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Battles</source>
        <extracomment>Troop: side bar heading</extracomment>
        <translation>Combates</translation>
    </message>
    <message>
        <source>One encounter: its enemies, its place and its events.</source>
        <extracomment>Troop: help</extracomment>
        <translation>Un encuentro: sus enemigos, su lugar y sus eventos.</translation>
    </message>
    <message>
        <source>Route</source>
        <extracomment>Route: kind of record</extracomment>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Routes</source>
        <extracomment>Route: kind of record</extracomment>
        <translation>Rutas</translation>
    </message>
    <message>
        <source>A small map, to try fights one after another.</source>
        <extracomment>Route: help</extracomment>
        <translation>Un mapa pequeño, para probar combates seguidos.</translation>
    </message>
    <message>
        <source>Shared event</source>
        <extracomment>Shared event: kind of record</extracomment>
        <translation>Evento común</translation>
    </message>
    <message>
        <source>Shared events</source>
        <extracomment>Shared event: kind of record</extracomment>
        <translation>Eventos comunes</translation>
    </message>
    <message>
        <source>Steps that many troops or skills run.</source>
        <extracomment>Shared event: help</extracomment>
        <translation>Pasos que ejecutan muchas tropas o habilidades.</translation>
    </message>
    <message>
        <source>Bot</source>
        <extracomment>Bot: kind of record</extracomment>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Bots</source>
        <extracomment>Bot: kind of record</extracomment>
        <translation>Bots</translation>
    </message>
    <message>
        <source>AI rules that play the heroes in simulations.</source>
        <extracomment>Bot: help</extracomment>
        <translation>Reglas de IA que manejan a los héroes en las simulaciones.</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>Rules: kind of record</extracomment>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>The turn system and the arithmetic of a battle.</source>
        <extracomment>Rules: help</extracomment>
        <translation>El sistema de turnos y la aritmética de un combate.</translation>
    </message>
    <message>
        <source>Stat</source>
        <extracomment>Stat: kind of record</extracomment>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>Stats</source>
        <extracomment>Stat: kind of record</extracomment>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Numbers</source>
        <extracomment>Stat: side bar heading</extracomment>
        <translation>Números</translation>
    </message>
    <message>
        <source>A number that every battler has, such as attack.</source>
        <extracomment>Stat: help</extracomment>
        <translation>Un número que tienen todos los combatientes, como el ataque.</translation>
    </message>
    <message>
        <source>Pool</source>
        <extracomment>Pool: kind of record</extracomment>
        <translation>Medidor</translation>
    </message>
    <message>
        <source>Pools</source>
        <extracomment>Pool: kind of record</extracomment>
        <translation>Medidores</translation>
    </message>
    <message>
        <source>Something spent and refilled, such as HP.</source>
        <extracomment>Pool: help</extracomment>
        <translation>Algo que se gasta y se rellena, como los PV.</translation>
    </message>
    <message>
        <source>Elements</source>
        <extracomment>Element: kind of record</extracomment>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>A name to resist or be weak to.</source>
        <extracomment>Element: help</extracomment>
        <translation>Un nombre al que resistir o ser débil.</translation>
    </message>
    <message>
        <source>Variable</source>
        <extracomment>Variable: kind of record</extracomment>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Variables</source>
        <extracomment>Variable: kind of record</extracomment>
        <translation>Variables</translation>
    </message>
    <message>
        <source>A number, switch, battler or timer to remember.</source>
        <extracomment>Variable: help</extracomment>
        <translation>Un número, interruptor, combatiente o temporizador que recordar.</translation>
    </message>
    <message>
        <source>Screen</source>
        <extracomment>Screen: kind of record</extracomment>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Screens</source>
        <extracomment>Screen: kind of record</extracomment>
        <translation>Pantallas</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>Screen: side bar heading</extracomment>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Which menus, panels and gauges a battle shows, and where.</source>
        <extracomment>Screen: help</extracomment>
        <translation>Qué menús, paneles y barras muestra un combate, y dónde.</translation>
    </message>
    <message>
        <source>Skin</source>
        <extracomment>Skin: kind of record</extracomment>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Skins</source>
        <extracomment>Skin: kind of record</extracomment>
        <translation>Estilos</translation>
    </message>
    <message>
        <source>How windows, text, gauges, cursors and floating numbers look.</source>
        <extracomment>Skin: help</extracomment>
        <translation>El aspecto de ventanas, texto, barras, cursores y números flotantes.</translation>
    </message>
    <message>
        <source>Background</source>
        <extracomment>Background: kind of record</extracomment>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <extracomment>Background: kind of record</extracomment>
        <translation>Fondos</translation>
    </message>
    <message>
        <source>The layers behind and before the battlers.</source>
        <extracomment>Background: help</extracomment>
        <translation>Las capas detrás y delante de los combatientes.</translation>
    </message>
    <message>
        <source>Sequence</source>
        <extracomment>Sequence: kind of record</extracomment>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Sequences</source>
        <extracomment>Sequence: kind of record</extracomment>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>How a skill is acted out: moves, the camera, projectiles and the hit.</source>
        <extracomment>Sequence: help</extracomment>
        <translation>Cómo se escenifica una habilidad: movimientos, cámara, proyectiles y golpe.</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>Animation: kind of record</extracomment>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Animations</source>
        <extracomment>Animation: kind of record</extracomment>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Timed effects that a step plays.</source>
        <extracomment>Animation: help</extracomment>
        <translation>Efectos en el tiempo que muestra un paso.</translation>
    </message>
    <message>
        <source>Asset</source>
        <extracomment>Asset: kind of record</extracomment>
        <translation>Recurso</translation>
    </message>
    <message>
        <source>Assets</source>
        <extracomment>Asset: kind of record</extracomment>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>An image, a sound or a font.</source>
        <extracomment>Asset: help</extracomment>
        <translation>Una imagen, un sonido o una fuente.</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>Settings: kind of record</extracomment>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>The project&apos;s title, stage, colours and words.</source>
        <extracomment>Settings: help</extracomment>
        <translation>El título, el escenario, los colores y los términos del proyecto.</translation>
    </message>
    <message>
        <source>Key</source>
        <extracomment>Hero: field</extracomment>
        <translation>Clave</translation>
    </message>
    <message>
        <source>What formulas, scripts and files call it.</source>
        <extracomment>Hero › Key: help</extracomment>
        <translation>Cómo lo llaman las fórmulas, los scripts y los archivos.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>Hero: field</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>What players and lists call it.</source>
        <extracomment>Hero › Name: help</extracomment>
        <translation>Cómo lo llaman los jugadores y las listas.</translation>
    </message>
    <message>
        <source>Sprite</source>
        <extracomment>Hero: field</extracomment>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>As drawn, heroes face left and enemies face right.</source>
        <extracomment>Hero › Sprite: help</extracomment>
        <translation>En el dibujo, los héroes miran a la izquierda y los enemigos a la derecha.</translation>
    </message>
    <message>
        <source>A stand-in</source>
        <extracomment>Hero › Sprite: when blank</extracomment>
        <translation>Uno provisional</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>Hero: field</extracomment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Formulas read it as a.level.</source>
        <extracomment>Hero › Level: help</extracomment>
        <translation>Las fórmulas lo leen como a.level.</translation>
    </message>
    <message>
        <source>Its own share. A class curve and equipment add to it.</source>
        <extracomment>Hero › Stats: help</extracomment>
        <translation>Su parte propia. La curva de la clase y el equipo se le suman.</translation>
    </message>
    <message>
        <source>Face</source>
        <extracomment>Hero: field</extracomment>
        <translation>Cara</translation>
    </message>
    <message>
        <source>For the turn bar and messages.</source>
        <extracomment>Hero › Face: help</extracomment>
        <translation>Para la barra de turnos y los mensajes.</translation>
    </message>
    <message>
        <source>The sprite</source>
        <extracomment>Hero › Face: when blank</extracomment>
        <translation>El sprite</translation>
    </message>
    <message>
        <source>Size</source>
        <extracomment>Hero: field</extracomment>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Scales the sprite on the stage; 200 is twice as large.</source>
        <extracomment>Hero › Size: help</extracomment>
        <translation>Escala el sprite en el escenario; 200 es el doble.</translation>
    </message>
    <message>
        <source>%</source>
        <extracomment>Hero › Size: unit</extracomment>
        <translation>%</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <extracomment>Hero: field</extracomment>
        <translation>Reflejado</translation>
    </message>
    <message>
        <source>For a sprite that was drawn facing the other way.</source>
        <extracomment>Hero › Mirrored: help</extracomment>
        <translation>Para un sprite dibujado mirando al otro lado.</translation>
    </message>
    <message>
        <source>Traits</source>
        <extracomment>Hero: group</extracomment>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Plain attack</source>
        <extracomment>Hero: field</extracomment>
        <translation>Ataque básico</translation>
    </message>
    <message>
        <source>In place of the rules&apos; own.</source>
        <extracomment>Hero › Plain attack: help</extracomment>
        <translation>En lugar del de las reglas.</translation>
    </message>
    <message>
        <source>As in the rules</source>
        <extracomment>Hero › Plain attack: when blank</extracomment>
        <translation>El de las reglas</translation>
    </message>
    <message>
        <source>Attack&apos;s sequence</source>
        <extracomment>Hero: field</extracomment>
        <translation>Secuencia de ataque</translation>
    </message>
    <message>
        <source>How it acts out its plain attack.</source>
        <extracomment>Hero › Attack&apos;s sequence: help</extracomment>
        <translation>Cómo escenifica su ataque básico.</translation>
    </message>
    <message>
        <source>The skill&apos;s own</source>
        <extracomment>Hero › Attack&apos;s sequence: when blank</extracomment>
        <translation>La de la habilidad</translation>
    </message>
    <message>
        <source>Weaknesses, immunities, counters, reactions and more.</source>
        <extracomment>Hero › Traits: help</extracomment>
        <translation>Debilidades, inmunidades, contraataques, reacciones y más.</translation>
    </message>
    <message>
        <source>trait</source>
        <extracomment>Hero › Traits: one entry</extracomment>
        <translation>rasgo</translation>
    </message>
    <message>
        <source>Trait</source>
        <extracomment>Trait: label</extracomment>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Add to a stat</source>
        <extracomment>Add to a stat: label</extracomment>
        <translation>Sumar a un atributo</translation>
    </message>
    <message>
        <source>Added before rates and buffs.</source>
        <extracomment>Add to a stat: help</extracomment>
        <translation>Se suma antes de tasas y mejoras.</translation>
    </message>
    <message>
        <source>{stat} + {amount}</source>
        <extracomment>Add to a stat: sentence</extracomment>
        <translation>{stat} + {amount}</translation>
    </message>
    <message>
        <source>What the holder has more of, or less if the amount is negative.</source>
        <extracomment>Add to a stat › Stat: help</extracomment>
        <translation>Lo que el portador tiene de más, o de menos si la cantidad es negativa.</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>Add to a stat: field</extracomment>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>The holder is a. Its stats read as they are before traits.</source>
        <extracomment>Add to a stat › Amount: help</extracomment>
        <translation>El portador es a. Sus atributos se leen antes de los rasgos.</translation>
    </message>
    <message>
        <source>Multiply a stat</source>
        <extracomment>Multiply a stat: label</extracomment>
        <translation>Multiplicar un atributo</translation>
    </message>
    <message>
        <source>Rates multiply each other.</source>
        <extracomment>Multiply a stat: help</extracomment>
        <translation>Las tasas se multiplican entre sí.</translation>
    </message>
    <message>
        <source>{stat} × {rate}</source>
        <extracomment>Multiply a stat: sentence</extracomment>
        <translation>{stat} × {rate}</translation>
    </message>
    <message>
        <source>What is scaled: a rate of 1.5 gives the holder half as much again.</source>
        <extracomment>Multiply a stat › Stat: help</extracomment>
        <translation>Lo que se escala: una tasa de 1.5 da al portador la mitad más.</translation>
    </message>
    <message>
        <source>Rate</source>
        <extracomment>Multiply a stat: field</extracomment>
        <translation>Tasa</translation>
    </message>
    <message>
        <source>Weakness or resistance</source>
        <extracomment>Weakness or resistance: label</extracomment>
        <translation>Debilidad o resistencia</translation>
    </message>
    <message>
        <source>Above 1 is a weakness, 0 is immunity, and below 0 absorbs.</source>
        <extracomment>Weakness or resistance: help</extracomment>
        <translation>Más de 1 es debilidad, 0 es inmunidad y menos de 0 absorbe.</translation>
    </message>
    <message>
        <source>Defence</source>
        <extracomment>Weakness or resistance: group</extracomment>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Takes {element} damage × {rate}</source>
        <extracomment>Weakness or resistance: sentence</extracomment>
        <translation>Recibe daño de {element} × {rate}</translation>
    </message>
    <message>
        <source>The kind of damage that the holder takes more or less of.</source>
        <extracomment>Weakness or resistance › Element: help</extracomment>
        <translation>El tipo de daño que el portador recibe de más o de menos.</translation>
    </message>
    <message>
        <source>The damage stages read it as elementRate.</source>
        <extracomment>Weakness or resistance › Rate: help</extracomment>
        <translation>Las etapas de daño la leen como elementRate.</translation>
    </message>
    <message>
        <source>State rate</source>
        <extracomment>State rate: label</extracomment>
        <translation>Tasa de estado</translation>
    </message>
    <message>
        <source>Multiplies the chance that a state lands.</source>
        <extracomment>State rate: help</extracomment>
        <translation>Multiplica la probabilidad de que un estado prenda.</translation>
    </message>
    <message>
        <source>Chance of catching {state} × {rate}</source>
        <extracomment>State rate: sentence</extracomment>
        <translation>Probabilidad de sufrir {state} × {rate}</translation>
    </message>
    <message>
        <source>What the holder catches more or less easily.</source>
        <extracomment>State rate › State: help</extracomment>
        <translation>Lo que el portador sufre con más o menos facilidad.</translation>
    </message>
    <message>
        <source>0.5 halves the chance.</source>
        <extracomment>State rate › Rate: help</extracomment>
        <translation>0.5 reduce la probabilidad a la mitad.</translation>
    </message>
    <message>
        <source>Immunity</source>
        <extracomment>Immunity: label</extracomment>
        <translation>Inmunidad</translation>
    </message>
    <message>
        <source>The state cannot land, and ends if it is there.</source>
        <extracomment>Immunity: help</extracomment>
        <translation>El estado no prende, y termina si ya estaba.</translation>
    </message>
    <message>
        <source>Immune to {state}</source>
        <extracomment>Immunity: sentence</extracomment>
        <translation>Inmune a {state}</translation>
    </message>
    <message>
        <source>What the holder can never have.</source>
        <extracomment>Immunity › State: help</extracomment>
        <translation>Lo que el portador nunca puede tener.</translation>
    </message>
    <message>
        <source>Attack element</source>
        <extracomment>Attack element: label</extracomment>
        <translation>Elemento de ataque</translation>
    </message>
    <message>
        <source>For skills that use attack traits. Of several, the most harmful counts.</source>
        <extracomment>Attack element: help</extracomment>
        <translation>Para habilidades que usan rasgos de ataque. De varios, cuenta el más dañino.</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>Attack element: group</extracomment>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Attacks with {element}</source>
        <extracomment>Attack element: sentence</extracomment>
        <translation>Ataca con {element}</translation>
    </message>
    <message>
        <source>The kind of damage that the holder&apos;s attacks deal.</source>
        <extracomment>Attack element › Element: help</extracomment>
        <translation>El tipo de daño que infligen los ataques del portador.</translation>
    </message>
    <message>
        <source>Attack state</source>
        <extracomment>Attack state: label</extracomment>
        <translation>Estado de ataque</translation>
    </message>
    <message>
        <source>For skills that use attack traits.</source>
        <extracomment>Attack state: help</extracomment>
        <translation>Para habilidades que usan rasgos de ataque.</translation>
    </message>
    <message>
        <source>Attacks add {state} {chance} percent of the time</source>
        <extracomment>Attack state: sentence</extracomment>
        <translation>Sus ataques añaden {state} el {chance} % de las veces</translation>
    </message>
    <message>
        <source>What the holder&apos;s attacks may put on their target.</source>
        <extracomment>Attack state › State: help</extracomment>
        <translation>Lo que los ataques del portador pueden causar a su objetivo.</translation>
    </message>
    <message>
        <source>Chance</source>
        <extracomment>Attack state: field</extracomment>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Multiplied by the target&apos;s rate for the state.</source>
        <extracomment>Attack state › Chance: help</extracomment>
        <translation>Se multiplica por la tasa del objetivo para el estado.</translation>
    </message>
    <message>
        <source>Grant a skill</source>
        <extracomment>Grant a skill: label</extracomment>
        <translation>Otorgar una habilidad</translation>
    </message>
    <message>
        <source>It counts as learnt.</source>
        <extracomment>Grant a skill: help</extracomment>
        <translation>Cuenta como aprendida.</translation>
    </message>
    <message>
        <source>Grants {skill}</source>
        <extracomment>Grant a skill: sentence</extracomment>
        <translation>Otorga {skill}</translation>
    </message>
    <message>
        <source>What the holder knows for as long as it has this trait.</source>
        <extracomment>Grant a skill › Skill: help</extracomment>
        <translation>Lo que el portador sabe mientras tiene este rasgo.</translation>
    </message>
    <message>
        <source>Seal a skill</source>
        <extracomment>Seal a skill: label</extracomment>
        <translation>Sellar una habilidad</translation>
    </message>
    <message>
        <source>It cannot be used.</source>
        <extracomment>Seal a skill: help</extracomment>
        <translation>No se puede usar.</translation>
    </message>
    <message>
        <source>Seals {skill}</source>
        <extracomment>Seal a skill: sentence</extracomment>
        <translation>Sella {skill}</translation>
    </message>
    <message>
        <source>What the holder may not use for as long as it has this trait.</source>
        <extracomment>Seal a skill › Skill: help</extracomment>
        <translation>Lo que el portador no puede usar mientras tiene este rasgo.</translation>
    </message>
    <message>
        <source>Seal a tag</source>
        <extracomment>Seal a tag: label</extracomment>
        <translation>Sellar una etiqueta</translation>
    </message>
    <message>
        <source>No skill or item with the tag can be used.</source>
        <extracomment>Seal a tag: help</extracomment>
        <translation>No se puede usar ninguna habilidad ni objeto con la etiqueta.</translation>
    </message>
    <message>
        <source>Seals everything tagged {tag}</source>
        <extracomment>Seal a tag: sentence</extracomment>
        <translation>Sella todo lo etiquetado {tag}</translation>
    </message>
    <message>
        <source>Tag</source>
        <extracomment>Seal a tag: field</extracomment>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>A word from the Tags of skills and items, such as magic.</source>
        <extracomment>Seal a tag › Tag: help</extracomment>
        <translation>Una palabra de las Etiquetas de habilidades y objetos, como magia.</translation>
    </message>
    <message>
        <source>Extra action</source>
        <extracomment>Extra action: label</extracomment>
        <translation>Acción extra</translation>
    </message>
    <message>
        <source>One more action in a turn. Each such trait rolls alone.</source>
        <extracomment>Extra action: help</extracomment>
        <translation>Una acción más en un turno. Cada rasgo así se tira por separado.</translation>
    </message>
    <message>
        <source>Acts once more {chance} percent of the time</source>
        <extracomment>Extra action: sentence</extracomment>
        <translation>Actúa una vez más el {chance} % de las veces</translation>
    </message>
    <message>
        <source>How likely the extra action is, rolled each turn.</source>
        <extracomment>Extra action › Chance: help</extracomment>
        <translation>La probabilidad de la acción extra, tirada cada turno.</translation>
    </message>
    <message>
        <source>Counter</source>
        <extracomment>Counter: label</extracomment>
        <translation>Contraataque</translation>
    </message>
    <message>
        <source>Strikes back at a foe for free. A counter is never countered or reflected.</source>
        <extracomment>Counter: help</extracomment>
        <translation>Devuelve el golpe a un rival sin coste. Un contraataque nunca se contraataca ni se refleja.</translation>
    </message>
    <message>
        <source>Counters {against} skills with {skill} {chance} percent of the time</source>
        <extracomment>Counter: sentence</extracomment>
        <translation>Contraataca habilidades {against} con {skill} el {chance} % de las veces</translation>
    </message>
    <message>
        <source>Against</source>
        <extracomment>Counter: field</extracomment>
        <translation>Contra</translation>
    </message>
    <message>
        <source>The hit kinds that set it off.</source>
        <extracomment>Counter › Against: help</extracomment>
        <translation>Los tipos de golpe que lo activan.</translation>
    </message>
    <message>
        <source>physical</source>
        <extracomment>Counter › Against: choice</extracomment>
        <translation>físicas</translation>
    </message>
    <message>
        <source>magical</source>
        <extracomment>Counter › Against: choice</extracomment>
        <translation>mágicas</translation>
    </message>
    <message>
        <source>physical and magical</source>
        <extracomment>Counter › Against: choice</extracomment>
        <translation>físicas y mágicas</translation>
    </message>
    <message>
        <source>What it strikes back with.</source>
        <extracomment>Counter › Skill: help</extracomment>
        <translation>Con qué devuelve el golpe.</translation>
    </message>
    <message>
        <source>the plain attack</source>
        <extracomment>Counter › Skill: when blank</extracomment>
        <translation>el ataque básico</translation>
    </message>
    <message>
        <source>The holder is a, and the attacker b.</source>
        <extracomment>Counter › Chance: help</extracomment>
        <translation>El portador es a, y el atacante b.</translation>
    </message>
    <message>
        <source>Replaces the hit</source>
        <extracomment>Counter: field</extracomment>
        <translation>Sustituye al golpe</translation>
    </message>
    <message>
        <source>Strikes at once, and is not hit.</source>
        <extracomment>Counter › Replaces the hit: help</extracomment>
        <translation>Golpea al instante y no recibe el golpe.</translation>
    </message>
    <message>
        <source>Reflect</source>
        <extracomment>Reflect: label</extracomment>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Sends a skill back to its user. It bounces once.</source>
        <extracomment>Reflect: help</extracomment>
        <translation>Devuelve una habilidad a su usuario. Rebota una vez.</translation>
    </message>
    <message>
        <source>Reflects {against} skills {chance} percent of the time</source>
        <extracomment>Reflect: sentence</extracomment>
        <translation>Refleja habilidades {against} el {chance} % de las veces</translation>
    </message>
    <message>
        <source>The hit kinds that bounce.</source>
        <extracomment>Reflect › Against: help</extracomment>
        <translation>Los tipos de golpe que rebotan.</translation>
    </message>
    <message>
        <source>The holder is a, and the skill&apos;s user b.</source>
        <extracomment>Reflect › Chance: help</extracomment>
        <translation>El portador es a, y el usuario de la habilidad b.</translation>
    </message>
    <message>
        <source>Cover</source>
        <extracomment>Cover: label</extracomment>
        <translation>Cubrir</translation>
    </message>
    <message>
        <source>Takes a foe&apos;s hit in an ally&apos;s place.</source>
        <extracomment>Cover: help</extracomment>
        <translation>Recibe el golpe de un rival en lugar de un aliado.</translation>
    </message>
    <message>
        <source>Covers an ally against {against} skills when {when}</source>
        <extracomment>Cover: sentence</extracomment>
        <translation>Cubre a un aliado de habilidades {against} cuando {when}</translation>
    </message>
    <message>
        <source>The hit kinds that it steps in for.</source>
        <extracomment>Cover › Against: help</extracomment>
        <translation>Los tipos de golpe ante los que se interpone.</translation>
    </message>
    <message>
        <source>When</source>
        <extracomment>Cover: field</extracomment>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>The holder is a, and the ally b.</source>
        <extracomment>Cover › When: help</extracomment>
        <translation>El portador es a, y el aliado b.</translation>
    </message>
    <message>
        <source>Untargetable</source>
        <extracomment>Untargetable: label</extracomment>
        <translation>Intocable</translation>
    </message>
    <message>
        <source>Nobody else&apos;s skill can have it as a target.</source>
        <extracomment>Untargetable: help</extracomment>
        <translation>Ninguna habilidad ajena puede tenerlo como objetivo.</translation>
    </message>
    <message>
        <source>Cannot be targeted</source>
        <extracomment>Untargetable: sentence</extracomment>
        <translation>No puede ser objetivo</translation>
    </message>
    <message>
        <source>Reaction</source>
        <extracomment>Reaction: label</extracomment>
        <translation>Reacción</translation>
    </message>
    <message>
        <source>Runs steps, with the holder as the user and the other party as the target.</source>
        <extracomment>Reaction: help</extracomment>
        <translation>Ejecuta pasos, con el portador como usuario y la otra parte como objetivo.</translation>
    </message>
    <message>
        <source>Reactions</source>
        <extracomment>Reaction: group</extracomment>
        <translation>Reacciones</translation>
    </message>
    <message>
        <source>When {moment} {state}</source>
        <extracomment>Reaction: sentence</extracomment>
        <translation>Cuando {moment} {state}</translation>
    </message>
    <message>
        <source>The moment at which the steps run.</source>
        <extracomment>Reaction › When: help</extracomment>
        <translation>El momento en que se ejecutan los pasos.</translation>
    </message>
    <message>
        <source>the battle starts</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>empieza el combate</translation>
    </message>
    <message>
        <source>its turn starts</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>empieza su turno</translation>
    </message>
    <message>
        <source>its turn ends</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>termina su turno</translation>
    </message>
    <message>
        <source>it starts charging</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>empieza a cargar</translation>
    </message>
    <message>
        <source>about to deal a hit</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>va a dar un golpe</translation>
    </message>
    <message>
        <source>it has dealt a hit</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>ha dado un golpe</translation>
    </message>
    <message>
        <source>about to take a hit</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>va a recibir un golpe</translation>
    </message>
    <message>
        <source>it has taken a hit</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>ha recibido un golpe</translation>
    </message>
    <message>
        <source>about to fall</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>va a caer</translation>
    </message>
    <message>
        <source>it has fallen</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>ha caído</translation>
    </message>
    <message>
        <source>it gains a state</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>gana un estado</translation>
    </message>
    <message>
        <source>it loses a state</source>
        <extracomment>Reaction › When: choice</extracomment>
        <translation>pierde un estado</translation>
    </message>
    <message>
        <source>React only to this one. Blank reacts to any state.</source>
        <extracomment>Reaction › State: help</extracomment>
        <translation>Reacciona solo a este. En blanco, a cualquier estado.</translation>
    </message>
    <message>
        <source>of any kind</source>
        <extracomment>Reaction › State: when blank</extracomment>
        <translation>de cualquier tipo</translation>
    </message>
    <message>
        <source>Only if</source>
        <extracomment>Reaction: field</extracomment>
        <translation>Solo si</translation>
    </message>
    <message>
        <source>Tested just before the steps.</source>
        <extracomment>Reaction › Only if: help</extracomment>
        <translation>Se comprueba justo antes de los pasos.</translation>
    </message>
    <message>
        <source>Condition</source>
        <extracomment>Condition: label</extracomment>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Match</source>
        <extracomment>Condition: field</extracomment>
        <translation>Coincidencia</translation>
    </message>
    <message>
        <source>Whether every clause must hold, or just one.</source>
        <extracomment>Condition › Match: help</extracomment>
        <translation>Si deben cumplirse todas las cláusulas o basta una.</translation>
    </message>
    <message>
        <source>all of these</source>
        <extracomment>Condition › Match: choice</extracomment>
        <translation>todas estas</translation>
    </message>
    <message>
        <source>any of these</source>
        <extracomment>Condition › Match: choice</extracomment>
        <translation>alguna de estas</translation>
    </message>
    <message>
        <source>Clauses</source>
        <extracomment>Condition: field</extracomment>
        <translation>Cláusulas</translation>
    </message>
    <message>
        <source>With none, the condition always holds.</source>
        <extracomment>Condition › Clauses: help</extracomment>
        <translation>Sin ninguna, la condición se cumple siempre.</translation>
    </message>
    <message>
        <source>clause</source>
        <extracomment>Condition › Clauses: one entry</extracomment>
        <translation>cláusula</translation>
    </message>
    <message>
        <source>Clause</source>
        <extracomment>Clause: label</extracomment>
        <translation>Cláusula</translation>
    </message>
    <message>
        <source>Pool level</source>
        <extracomment>Pool level: label</extracomment>
        <translation>Nivel de medidor</translation>
    </message>
    <message>
        <source>Holds if any one of a group has that much, or if every one has.</source>
        <extracomment>Pool level: help</extracomment>
        <translation>Se cumple si alguno de un conjunto tiene esa cantidad, o si la tienen todos.</translation>
    </message>
    <message>
        <source>{who} has {pool} {comparison} {amount} {measure}</source>
        <extracomment>Pool level: sentence</extracomment>
        <translation>{who} tiene {pool} {comparison} {amount} {measure}</translation>
    </message>
    <message>
        <source>Who</source>
        <extracomment>Pool level: field</extracomment>
        <translation>Quién</translation>
    </message>
    <message>
        <source>The battlers whose gauge is looked at.</source>
        <extracomment>Pool level › Who: help</extracomment>
        <translation>Los combatientes cuya barra se mira.</translation>
    </message>
    <message>
        <source>Selector</source>
        <extracomment>Selector: label</extracomment>
        <translation>Selector</translation>
    </message>
    <message>
        <source>Foes and allies are as the user sees them.</source>
        <extracomment>Selector › Who: help</extracomment>
        <translation>Rivales y aliados son los del usuario.</translation>
    </message>
    <message>
        <source>The targets</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Los objetivos</translation>
    </message>
    <message>
        <source>The user</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>El usuario</translation>
    </message>
    <message>
        <source>Foes</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Allies</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Aliados</translation>
    </message>
    <message>
        <source>Other allies</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Compañeros</translation>
    </message>
    <message>
        <source>Everyone</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>A named hero</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Un héroe concreto</translation>
    </message>
    <message>
        <source>A named enemy</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Un enemigo concreto</translation>
    </message>
    <message>
        <source>Heroes in reserve</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Héroes en reserva</translation>
    </message>
    <message>
        <source>Hidden enemies</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Enemigos ocultos</translation>
    </message>
    <message>
        <source>The state&apos;s source</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>El causante del estado</translation>
    </message>
    <message>
        <source>The battler in a variable</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>El combatiente de una variable</translation>
    </message>
    <message>
        <source>Nobody</source>
        <extracomment>Selector › Who: choice</extracomment>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>The one who is meant, wherever it stands in the line.</source>
        <extracomment>Selector › Hero: help</extracomment>
        <translation>De quién se trata, esté donde esté en la fila.</translation>
    </message>
    <message>
        <source>The one who is meant, by what it was before any transformation.</source>
        <extracomment>Selector › Enemy: help</extracomment>
        <translation>De quién se trata, según lo que era antes de transformarse.</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>Selector: field</extracomment>
        <translation>Ejemplar</translation>
    </message>
    <message>
        <source>1 for the first of that enemy, 2 for the second; 0 for every one.</source>
        <extracomment>Selector › Copy: help</extracomment>
        <translation>1 para el primero de ese enemigo, 2 para el segundo; 0 para todos.</translation>
    </message>
    <message>
        <source>A variable that holds a battler.</source>
        <extracomment>Selector › Variable: help</extracomment>
        <translation>Una variable que guarda un combatiente.</translation>
    </message>
    <message>
        <source>How many</source>
        <extracomment>Selector: field</extracomment>
        <translation>Cuántos</translation>
    </message>
    <message>
        <source>Only a skill&apos;s targets are chosen; elsewhere that takes the first.</source>
        <extracomment>Selector › How many: help</extracomment>
        <translation>Solo se eligen los objetivos de una habilidad; en otros sitios se toma el primero.</translation>
    </message>
    <message>
        <source>All of them</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>Todos ellos</translation>
    </message>
    <message>
        <source>One, chosen</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>Uno, elegido</translation>
    </message>
    <message>
        <source>At random</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>The first</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>El primero</translation>
    </message>
    <message>
        <source>The weakest</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>El más débil</translation>
    </message>
    <message>
        <source>The best by a formula</source>
        <extracomment>Selector › How many: choice</extracomment>
        <translation>El mejor según una fórmula</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Selector: field</extracomment>
        <translation>Sorteos</translation>
    </message>
    <message>
        <source>One battler may be drawn more than once.</source>
        <extracomment>Selector › Draws: help</extracomment>
        <translation>Un combatiente puede salir más de una vez.</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>Selector: field</extracomment>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>The candidate, b, with the highest score is taken.</source>
        <extracomment>Selector › Score: help</extracomment>
        <translation>Se toma el candidato, b, con mayor puntuación.</translation>
    </message>
    <message>
        <source>Standing</source>
        <extracomment>Selector: field</extracomment>
        <translation>Situación</translation>
    </message>
    <message>
        <source>Whether the fallen count.</source>
        <extracomment>Selector › Standing: help</extracomment>
        <translation>Si cuentan los caídos.</translation>
    </message>
    <message>
        <source>Living</source>
        <extracomment>Selector › Standing: choice</extracomment>
        <translation>Vivos</translation>
    </message>
    <message>
        <source>Fallen</source>
        <extracomment>Selector › Standing: choice</extracomment>
        <translation>Caído</translation>
    </message>
    <message>
        <source>Living or fallen</source>
        <extracomment>Selector › Standing: choice</extracomment>
        <translation>Vivos o caídos</translation>
    </message>
    <message>
        <source>A formula about each candidate, b.</source>
        <extracomment>Selector › Only if: help</extracomment>
        <translation>Una fórmula sobre cada candidato, b.</translation>
    </message>
    <message>
        <source>Anyone</source>
        <extracomment>Selector › Only if: when blank</extracomment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>The gauge to look at, such as HP or SP. Blank means life.</source>
        <extracomment>Pool level › Pool: help</extracomment>
        <translation>La barra que se mira, como PV o PM. En blanco, la vida.</translation>
    </message>
    <message>
        <source>life</source>
        <extracomment>Pool level › Pool: when blank</extracomment>
        <translation>vida</translation>
    </message>
    <message>
        <source>Comparison</source>
        <extracomment>Pool level: field</extracomment>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Whether it must be under, over or equal to the amount.</source>
        <extracomment>Pool level › Comparison: help</extracomment>
        <translation>Si debe ser menor, mayor o igual que la cantidad.</translation>
    </message>
    <message>
        <source>at or below</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>como mucho</translation>
    </message>
    <message>
        <source>below</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>menor que</translation>
    </message>
    <message>
        <source>exactly</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>exactamente</translation>
    </message>
    <message>
        <source>not</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>distinto de</translation>
    </message>
    <message>
        <source>at or above</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>al menos</translation>
    </message>
    <message>
        <source>above</source>
        <extracomment>Pool level › Comparison: choice</extracomment>
        <translation>mayor que</translation>
    </message>
    <message>
        <source>What it is compared with.</source>
        <extracomment>Pool level › Amount: help</extracomment>
        <translation>Con qué se compara.</translation>
    </message>
    <message>
        <source>Measure</source>
        <extracomment>Pool level: field</extracomment>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Percent of the maximum, or points.</source>
        <extracomment>Pool level › Measure: help</extracomment>
        <translation>Porcentaje del máximo, o puntos.</translation>
    </message>
    <message>
        <source>percent</source>
        <extracomment>Pool level › Measure: choice</extracomment>
        <translation>por ciento</translation>
    </message>
    <message>
        <source>points</source>
        <extracomment>Pool level › Measure: choice</extracomment>
        <translation>puntos</translation>
    </message>
    <message>
        <source>Must hold for</source>
        <extracomment>Pool level: field</extracomment>
        <translation>Debe cumplirlo</translation>
    </message>
    <message>
        <source>In a group of several: whether one is enough, or it takes them all.</source>
        <extracomment>Pool level › Must hold for: help</extracomment>
        <translation>En un conjunto de varios: si basta uno o hacen falta todos.</translation>
    </message>
    <message>
        <source>any one</source>
        <extracomment>Pool level › Must hold for: choice</extracomment>
        <translation>alguno</translation>
    </message>
    <message>
        <source>every one</source>
        <extracomment>Pool level › Must hold for: choice</extracomment>
        <translation>cada uno</translation>
    </message>
    <message>
        <source>Has a state</source>
        <extracomment>Has a state: label</extracomment>
        <translation>Tiene un estado</translation>
    </message>
    <message>
        <source>Holds if any one of a group, or every one, has or lacks the state.</source>
        <extracomment>Has a state: help</extracomment>
        <translation>Se cumple si alguno de un conjunto, o todos, tienen o no el estado.</translation>
    </message>
    <message>
        <source>{who} {holding} {state}</source>
        <extracomment>Has a state: sentence</extracomment>
        <translation>{who} {holding} {state}</translation>
    </message>
    <message>
        <source>The battlers who are checked for the state.</source>
        <extracomment>Has a state › Who: help</extracomment>
        <translation>Los combatientes en que se busca el estado.</translation>
    </message>
    <message>
        <source>Has or lacks</source>
        <extracomment>Has a state: field</extracomment>
        <translation>Tiene o no</translation>
    </message>
    <message>
        <source>Whether the state must be there.</source>
        <extracomment>Has a state › Has or lacks: help</extracomment>
        <translation>Si el estado debe estar.</translation>
    </message>
    <message>
        <source>has</source>
        <extracomment>Has a state › Has or lacks: choice</extracomment>
        <translation>tiene</translation>
    </message>
    <message>
        <source>lacks</source>
        <extracomment>Has a state › Has or lacks: choice</extracomment>
        <translation>no tiene</translation>
    </message>
    <message>
        <source>What to look for on them, such as Poison.</source>
        <extracomment>Has a state › State: help</extracomment>
        <translation>Qué buscar en ellos, como Veneno.</translation>
    </message>
    <message>
        <source>Number of battlers</source>
        <extracomment>Number of battlers: label</extracomment>
        <translation>Número de combatientes</translation>
    </message>
    <message>
        <source>Counts a group.</source>
        <extracomment>Number of battlers: help</extracomment>
        <translation>Cuenta un conjunto.</translation>
    </message>
    <message>
        <source>the count of {who} is {comparison} {amount}</source>
        <extracomment>Number of battlers: sentence</extracomment>
        <translation>el número de {who} es {comparison} {amount}</translation>
    </message>
    <message>
        <source>The group whose size is compared with the amount.</source>
        <extracomment>Number of battlers › Who: help</extracomment>
        <translation>El conjunto cuyo tamaño se compara con la cantidad.</translation>
    </message>
    <message>
        <source>How the count must compare.</source>
        <extracomment>Number of battlers › Comparison: help</extracomment>
        <translation>Cómo debe compararse el número.</translation>
    </message>
    <message>
        <source>Turn number</source>
        <extracomment>Turn number: label</extracomment>
        <translation>Número de turno</translation>
    </message>
    <message>
        <source>Holds on one turn, or on every so many from it.</source>
        <extracomment>Turn number: help</extracomment>
        <translation>Se cumple en un turno, o cada tantos a partir de él.</translation>
    </message>
    <message>
        <source>it is {clock} {first} [and every {every} turn(s) after]</source>
        <extracomment>Turn number: sentence</extracomment>
        <translation>es el {clock} {first} [y cada {every} turno(s) después]</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>Turn number: field</extracomment>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>The battle&apos;s turns, or the user&apos;s own.</source>
        <extracomment>Turn number › Clock: help</extracomment>
        <translation>Los turnos del combate o los del usuario.</translation>
    </message>
    <message>
        <source>battle turn</source>
        <extracomment>Turn number › Clock: choice</extracomment>
        <translation>turno de combate</translation>
    </message>
    <message>
        <source>own turn</source>
        <extracomment>Turn number › Clock: choice</extracomment>
        <translation>turno propio</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>Turn number: field</extracomment>
        <translation>Turno</translation>
    </message>
    <message>
        <source>The first turn on which it holds.</source>
        <extracomment>Turn number › Turn: help</extracomment>
        <translation>El primer turno en que se cumple.</translation>
    </message>
    <message>
        <source>Every</source>
        <extracomment>Turn number: field</extracomment>
        <translation>Cada</translation>
    </message>
    <message>
        <source>The turns between repeats; 0 for none.</source>
        <extracomment>Turn number › Every: help</extracomment>
        <translation>Los turnos entre repeticiones; 0 para ninguna.</translation>
    </message>
    <message>
        <source>turns</source>
        <extracomment>Turn number › Every: unit</extracomment>
        <translation>turnos</translation>
    </message>
    <message>
        <source>only</source>
        <extracomment>Turn number › Every: when blank</extracomment>
        <translation>solo</translation>
    </message>
    <message>
        <source>Compares a variable. If each battler has one, the user&apos;s.</source>
        <extracomment>Variable: help</extracomment>
        <translation>Compara una variable. Si cada combatiente tiene una, la del usuario.</translation>
    </message>
    <message>
        <source>{variable} is {comparison} {amount}</source>
        <extracomment>Variable: sentence</extracomment>
        <translation>{variable} es {comparison} {amount}</translation>
    </message>
    <message>
        <source>The remembered number to test. A timer counts in seconds.</source>
        <extracomment>Variable › Variable: help</extracomment>
        <translation>El número guardado que se comprueba. Un temporizador cuenta en segundos.</translation>
    </message>
    <message>
        <source>Switch</source>
        <extracomment>Switch: label</extracomment>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Tests a switch. If each battler has one, the user&apos;s.</source>
        <extracomment>Switch: help</extracomment>
        <translation>Comprueba un interruptor. Si cada combatiente tiene uno, el del usuario.</translation>
    </message>
    <message>
        <source>{variable} is {is}</source>
        <extracomment>Switch: sentence</extracomment>
        <translation>{variable} está {is}</translation>
    </message>
    <message>
        <source>The on-or-off variable to test.</source>
        <extracomment>Switch › Switch: help</extracomment>
        <translation>La variable de sí o no que se comprueba.</translation>
    </message>
    <message>
        <source>Is</source>
        <extracomment>Switch: field</extracomment>
        <translation>Está</translation>
    </message>
    <message>
        <source>Whether the switch has to be on or off.</source>
        <extracomment>Switch › Is: help</extracomment>
        <translation>Si el interruptor debe estar activado o desactivado.</translation>
    </message>
    <message>
        <source>on</source>
        <extracomment>Switch › Is: choice</extracomment>
        <translation>activado</translation>
    </message>
    <message>
        <source>off</source>
        <extracomment>Switch › Is: choice</extracomment>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>Party has an item</source>
        <extracomment>Party has an item: label</extracomment>
        <translation>El grupo tiene un objeto</translation>
    </message>
    <message>
        <source>Holds if the party carries at least that many.</source>
        <extracomment>Party has an item: help</extracomment>
        <translation>Se cumple si el grupo lleva al menos tantos.</translation>
    </message>
    <message>
        <source>the party has at least {count} × {item}</source>
        <extracomment>Party has an item: sentence</extracomment>
        <translation>el grupo tiene al menos {count} × {item}</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>Party has an item: field</extracomment>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>The fewest that will do.</source>
        <extracomment>Party has an item › Count: help</extracomment>
        <translation>El mínimo que basta.</translation>
    </message>
    <message>
        <source>What to look for in the party&apos;s inventory.</source>
        <extracomment>Party has an item › Item: help</extracomment>
        <translation>Qué buscar en el inventario del grupo.</translation>
    </message>
    <message>
        <source>Rolled each time that it is tested.</source>
        <extracomment>Chance: help</extracomment>
        <translation>Se tira cada vez que se comprueba.</translation>
    </message>
    <message>
        <source>a {percent} percent chance comes up</source>
        <extracomment>Chance: sentence</extracomment>
        <translation>sale una probabilidad del {percent} %</translation>
    </message>
    <message>
        <source>At 25, it is true about one time in four.</source>
        <extracomment>Chance › Chance: help</extracomment>
        <translation>Con 25, se cumple una de cada cuatro veces.</translation>
    </message>
    <message>
        <source>Formula</source>
        <extracomment>Formula: label</extracomment>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Holds unless the formula gives 0 or false.</source>
        <extracomment>Formula: help</extracomment>
        <translation>Se cumple salvo que la fórmula dé 0 o false.</translation>
    </message>
    <message>
        <source>{formula}</source>
        <extracomment>Formula: sentence</extracomment>
        <translation>{formula}</translation>
    </message>
    <message>
        <source>Such as a.hp &lt; b.hp.</source>
        <extracomment>Formula › Formula: help</extracomment>
        <translation>Como a.hp &lt; b.hp.</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>Reaction: field</extracomment>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>These run in order, from the top, each time that it is set off.</source>
        <extracomment>Reaction › Steps: help</extracomment>
        <translation>Se ejecutan en orden, desde arriba, cada vez que se activa.</translation>
    </message>
    <message>
        <source>step</source>
        <extracomment>Reaction › Steps: one entry</extracomment>
        <translation>paso</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>Step: label</extracomment>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>Damage: label</extracomment>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Takes points from a pool.</source>
        <extracomment>Damage: help</extracomment>
        <translation>Quita puntos de un medidor.</translation>
    </message>
    <message>
        <source>Effects</source>
        <extracomment>Damage: group</extracomment>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Damage {who} by {amount}</source>
        <extracomment>Damage: sentence</extracomment>
        <translation>Dañar a {who} en {amount}</translation>
    </message>
    <message>
        <source>Before the damage stages. The user is a, and the target b.</source>
        <extracomment>Damage › Amount: help</extracomment>
        <translation>Antes de las etapas de daño. El usuario es a, y el objetivo b.</translation>
    </message>
    <message>
        <source>The battlers whose pool changes.</source>
        <extracomment>Damage › Who: help</extracomment>
        <translation>Los combatientes cuyo medidor cambia.</translation>
    </message>
    <message>
        <source>The gauge that goes up or down. Blank means life.</source>
        <extracomment>Damage › Pool: help</extracomment>
        <translation>La barra que sube o baja. En blanco, la vida.</translation>
    </message>
    <message>
        <source>In place of the skill&apos;s element.</source>
        <extracomment>Damage › Element: help</extracomment>
        <translation>En lugar del elemento de la habilidad.</translation>
    </message>
    <message>
        <source>The skill&apos;s</source>
        <extracomment>Damage › Element: when blank</extracomment>
        <translation>De la habilidad</translation>
    </message>
    <message>
        <source>Exact</source>
        <extracomment>Damage: field</extracomment>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Skips the damage stages, criticals and reactions to hits, as poison does.</source>
        <extracomment>Damage › Exact: help</extracomment>
        <translation>Omite las etapas de daño, los críticos y las reacciones a golpes, como el veneno.</translation>
    </message>
    <message>
        <source>Leaves 1</source>
        <extracomment>Damage: field</extracomment>
        <translation>Deja 1</translation>
    </message>
    <message>
        <source>Never takes the last point.</source>
        <extracomment>Damage › Leaves 1: help</extracomment>
        <translation>Nunca quita el último punto.</translation>
    </message>
    <message>
        <source>Heal</source>
        <extracomment>Heal: label</extracomment>
        <translation>Curar</translation>
    </message>
    <message>
        <source>Gives points to a pool of the living.</source>
        <extracomment>Heal: help</extracomment>
        <translation>Da puntos a un medidor de los vivos.</translation>
    </message>
    <message>
        <source>Heal {who} by {amount}</source>
        <extracomment>Heal: sentence</extracomment>
        <translation>Curar a {who} en {amount}</translation>
    </message>
    <message>
        <source>Drain</source>
        <extracomment>Drain: label</extracomment>
        <translation>Drenar</translation>
    </message>
    <message>
        <source>Damages, and gives the user what was taken.</source>
        <extracomment>Drain: help</extracomment>
        <translation>Daña y da al usuario lo que quita.</translation>
    </message>
    <message>
        <source>Drain {amount} from {who}</source>
        <extracomment>Drain: sentence</extracomment>
        <translation>Drenar {amount} de {who}</translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>Drain: field</extracomment>
        <translation>Parte</translation>
    </message>
    <message>
        <source>How much of it the user gains.</source>
        <extracomment>Drain › Share: help</extracomment>
        <translation>Cuánto de ello gana el usuario.</translation>
    </message>
    <message>
        <source>Set a pool</source>
        <extracomment>Set a pool: label</extracomment>
        <translation>Fijar un medidor</translation>
    </message>
    <message>
        <source>Sets a pool outright. It is not a hit.</source>
        <extracomment>Set a pool: help</extracomment>
        <translation>Fija un medidor directamente. No es un golpe.</translation>
    </message>
    <message>
        <source>Set {pool} of {who} to {amount}</source>
        <extracomment>Set a pool: sentence</extracomment>
        <translation>Fijar {pool} de {who} en {amount}</translation>
    </message>
    <message>
        <source>The gauge to set, such as HP or SP. Blank means life.</source>
        <extracomment>Set a pool › Pool: help</extracomment>
        <translation>La barra que se fija, como PV o PM. En blanco, la vida.</translation>
    </message>
    <message>
        <source>Each of these battlers gets the new amount.</source>
        <extracomment>Set a pool › Who: help</extracomment>
        <translation>Cada uno de estos combatientes recibe la nueva cantidad.</translation>
    </message>
    <message>
        <source>Held between 0 and the maximum.</source>
        <extracomment>Set a pool › Amount: help</extracomment>
        <translation>Se limita entre 0 y el máximo.</translation>
    </message>
    <message>
        <source>Quiet</source>
        <extracomment>Set a pool: field</extracomment>
        <translation>Discreto</translation>
    </message>
    <message>
        <source>Only its gauge shows the change.</source>
        <extracomment>Set a pool › Quiet: help</extracomment>
        <translation>Solo su barra muestra el cambio.</translation>
    </message>
    <message>
        <source>Add a state</source>
        <extracomment>Add a state: label</extracomment>
        <translation>Añadir un estado</translation>
    </message>
    <message>
        <source>Puts a state on battlers.</source>
        <extracomment>Add a state: help</extracomment>
        <translation>Pone un estado a los combatientes.</translation>
    </message>
    <message>
        <source>Add {state} to {who}</source>
        <extracomment>Add a state: sentence</extracomment>
        <translation>Añadir {state} a {who}</translation>
    </message>
    <message>
        <source>What the battlers gain, such as Poison.</source>
        <extracomment>Add a state › State: help</extracomment>
        <translation>Lo que ganan los combatientes, como Veneno.</translation>
    </message>
    <message>
        <source>The battlers who may gain the state.</source>
        <extracomment>Add a state › Who: help</extracomment>
        <translation>Los combatientes que pueden ganar el estado.</translation>
    </message>
    <message>
        <source>Stacks</source>
        <extracomment>Add a state: field</extracomment>
        <translation>Acumulación</translation>
    </message>
    <message>
        <source>How many it adds, if the state stacks.</source>
        <extracomment>Add a state › Stacks: help</extracomment>
        <translation>Cuánto añade, si el estado se acumula.</translation>
    </message>
    <message>
        <source>stacks</source>
        <extracomment>Add a state › Stacks: unit</extracomment>
        <translation>acumulados</translation>
    </message>
    <message>
        <source>Duration</source>
        <extracomment>Add a state: field</extracomment>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long it lasts, in the turns or frames that the state is counted in.</source>
        <extracomment>Add a state › Duration: help</extracomment>
        <translation>Cuánto dura, en los turnos o fotogramas en que se cuenta el estado.</translation>
    </message>
    <message>
        <source>The state&apos;s</source>
        <extracomment>Add a state › Duration: when blank</extracomment>
        <translation>La del estado</translation>
    </message>
    <message>
        <source>Ignores rate</source>
        <extracomment>Add a state: field</extracomment>
        <translation>Ignora la tasa</translation>
    </message>
    <message>
        <source>Only immunity stops it.</source>
        <extracomment>Add a state › Ignores rate: help</extracomment>
        <translation>Solo la inmunidad lo impide.</translation>
    </message>
    <message>
        <source>The user&apos;s attack states</source>
        <extracomment>Add a state: field</extracomment>
        <translation>Estados de ataque del usuario</translation>
    </message>
    <message>
        <source>Each such trait rolls, with the chance multiplied by the sum of the traits for its state.</source>
        <extracomment>Add a state › The user&apos;s attack states: help</extracomment>
        <translation>Cada rasgo así se tira, con la probabilidad multiplicada por la suma de los rasgos de su estado.</translation>
    </message>
    <message>
        <source>Remove a state</source>
        <extracomment>Remove a state: label</extracomment>
        <translation>Quitar un estado</translation>
    </message>
    <message>
        <source>Its expiry steps do not run.</source>
        <extracomment>Remove a state: help</extracomment>
        <translation>Sus pasos de expiración no se ejecutan.</translation>
    </message>
    <message>
        <source>Remove {state} from {who}</source>
        <extracomment>Remove a state: sentence</extracomment>
        <translation>Quitar {state} a {who}</translation>
    </message>
    <message>
        <source>What the battlers lose. Those who lack it are unaffected.</source>
        <extracomment>Remove a state › State: help</extracomment>
        <translation>Lo que pierden los combatientes. No afecta a quien no lo tiene.</translation>
    </message>
    <message>
        <source>The battlers who may lose the state.</source>
        <extracomment>Remove a state › Who: help</extracomment>
        <translation>Los combatientes que pueden perder el estado.</translation>
    </message>
    <message>
        <source>Rolled for each battler. At 100 it always works.</source>
        <extracomment>Remove a state › Chance: help</extracomment>
        <translation>Se tira por cada combatiente. Con 100 siempre funciona.</translation>
    </message>
    <message>
        <source>How many it takes away.</source>
        <extracomment>Remove a state › Stacks: help</extracomment>
        <translation>Cuánto quita.</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>Remove a state › Stacks: when blank</extracomment>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Every state</source>
        <extracomment>Remove a state: field</extracomment>
        <translation>Todos los estados</translation>
    </message>
    <message>
        <source>Clears all of the battler&apos;s states at once, and leaves its buffs.</source>
        <extracomment>Remove a state › Every state: help</extracomment>
        <translation>Quita de una vez todos los estados del combatiente y deja sus mejoras.</translation>
    </message>
    <message>
        <source>Buff</source>
        <extracomment>Buff: label</extracomment>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>Raises or lowers a stat by stages, for a while.</source>
        <extracomment>Buff: help</extracomment>
        <translation>Sube o baja un atributo por grados, durante un tiempo.</translation>
    </message>
    <message>
        <source>Buff {stat} of {who} by {stages} stage(s) for {turns} turn(s)</source>
        <extracomment>Buff: sentence</extracomment>
        <translation>Mejorar {stat} de {who} en {stages} grado(s) durante {turns} turno(s)</translation>
    </message>
    <message>
        <source>What rises or falls while the buff lasts.</source>
        <extracomment>Buff › Stat: help</extracomment>
        <translation>Lo que sube o baja mientras dura la mejora.</translation>
    </message>
    <message>
        <source>The battlers who get the buff.</source>
        <extracomment>Buff › Who: help</extracomment>
        <translation>Los combatientes que reciben la mejora.</translation>
    </message>
    <message>
        <source>Stages</source>
        <extracomment>Buff: field</extracomment>
        <translation>Grados</translation>
    </message>
    <message>
        <source>Negative lowers it. The rules say what a stage is worth.</source>
        <extracomment>Buff › Stages: help</extracomment>
        <translation>En negativo lo baja. Las reglas dicen cuánto vale un grado.</translation>
    </message>
    <message>
        <source>stages</source>
        <extracomment>Buff › Stages: unit</extracomment>
        <translation>grados</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>Buff: field</extracomment>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Counted in the holder&apos;s own turns.</source>
        <extracomment>Buff › Turns: help</extracomment>
        <translation>Se cuenta en turnos propios del portador.</translation>
    </message>
    <message>
        <source>Revive</source>
        <extracomment>Revive: label</extracomment>
        <translation>Revivir</translation>
    </message>
    <message>
        <source>Raises the fallen, if they are revivable.</source>
        <extracomment>Revive: help</extracomment>
        <translation>Levanta a los caídos, si se les puede revivir.</translation>
    </message>
    <message>
        <source>Revive {who} with {amount} life</source>
        <extracomment>Revive: sentence</extracomment>
        <translation>Revivir a {who} con {amount} de vida</translation>
    </message>
    <message>
        <source>The fallen battlers to bring back. The living are unaffected.</source>
        <extracomment>Revive › Who: help</extracomment>
        <translation>Los caídos que vuelven. No afecta a los vivos.</translation>
    </message>
    <message>
        <source>Life</source>
        <extracomment>Revive: field</extracomment>
        <translation>Vida</translation>
    </message>
    <message>
        <source>The points of life that each gets up with; never less than 1.</source>
        <extracomment>Revive › Life: help</extracomment>
        <translation>Los puntos de vida con que se levanta cada uno; nunca menos de 1.</translation>
    </message>
    <message>
        <source>Push a gauge</source>
        <extracomment>Push a gauge: label</extracomment>
        <translation>Adelantar una barra</translation>
    </message>
    <message>
        <source>Brings a turn nearer, under any turn system.</source>
        <extracomment>Push a gauge: help</extracomment>
        <translation>Acerca un turno, con cualquier sistema de turnos.</translation>
    </message>
    <message>
        <source>Push the gauge of {who} by {percent} percent</source>
        <extracomment>Push a gauge: sentence</extracomment>
        <translation>Adelantar la barra de {who} un {percent} %</translation>
    </message>
    <message>
        <source>The battlers whose next turn moves. One who is charging is not moved.</source>
        <extracomment>Push a gauge › Who: help</extracomment>
        <translation>Los combatientes cuyo próximo turno se mueve. Quien está cargando no se mueve.</translation>
    </message>
    <message>
        <source>Push</source>
        <extracomment>Push a gauge: field</extracomment>
        <translation>Avance</translation>
    </message>
    <message>
        <source>100 is a whole wait. Negative pushes back.</source>
        <extracomment>Push a gauge › Push: help</extracomment>
        <translation>100 es una espera entera. En negativo retrasa.</translation>
    </message>
    <message>
        <source>Interrupt a charge</source>
        <extracomment>Interrupt a charge: label</extracomment>
        <translation>Interrumpir una carga</translation>
    </message>
    <message>
        <source>The charging skill is lost, and nothing is paid.</source>
        <extracomment>Interrupt a charge: help</extracomment>
        <translation>La habilidad en carga se pierde y no se paga nada.</translation>
    </message>
    <message>
        <source>Interrupt {who}</source>
        <extracomment>Interrupt a charge: sentence</extracomment>
        <translation>Interrumpir a {who}</translation>
    </message>
    <message>
        <source>Those of these battlers who are charging lose that skill.</source>
        <extracomment>Interrupt a charge › Who: help</extracomment>
        <translation>Los que de estos estén cargando pierden esa habilidad.</translation>
    </message>
    <message>
        <source>Grow a stat</source>
        <extracomment>Grow a stat: label</extracomment>
        <translation>Aumentar un atributo</translation>
    </message>
    <message>
        <source>Adds to a stat for good.</source>
        <extracomment>Grow a stat: help</extracomment>
        <translation>Suma a un atributo para siempre.</translation>
    </message>
    <message>
        <source>Grow {stat} of {who} by {amount}</source>
        <extracomment>Grow a stat: sentence</extracomment>
        <translation>Aumentar {stat} de {who} en {amount}</translation>
    </message>
    <message>
        <source>What changes for good, such as Attack.</source>
        <extracomment>Grow a stat › Stat: help</extracomment>
        <translation>Lo que cambia para siempre, como Ataque.</translation>
    </message>
    <message>
        <source>The battlers who keep the change.</source>
        <extracomment>Grow a stat › Who: help</extracomment>
        <translation>Los combatientes que conservan el cambio.</translation>
    </message>
    <message>
        <source>The points added to the stat. A negative number takes them away.</source>
        <extracomment>Grow a stat › Amount: help</extracomment>
        <translation>Los puntos que se suman al atributo. Un número negativo los resta.</translation>
    </message>
    <message>
        <source>Learn a skill</source>
        <extracomment>Learn a skill: label</extracomment>
        <translation>Aprender una habilidad</translation>
    </message>
    <message>
        <source>Skill lists that show learnt skills then list it.</source>
        <extracomment>Learn a skill: help</extracomment>
        <translation>Las listas que muestran habilidades aprendidas pasan a incluirla.</translation>
    </message>
    <message>
        <source>Teach {who} {skill}</source>
        <extracomment>Learn a skill: sentence</extracomment>
        <translation>Enseñar a {who} {skill}</translation>
    </message>
    <message>
        <source>The battlers who know the skill from now on.</source>
        <extracomment>Learn a skill › Who: help</extracomment>
        <translation>Los combatientes que saben la habilidad desde ahora.</translation>
    </message>
    <message>
        <source>What they learn. A menu has to list it before a hero can use it.</source>
        <extracomment>Learn a skill › Skill: help</extracomment>
        <translation>Lo que aprenden. Un menú debe listarla para que un héroe la use.</translation>
    </message>
    <message>
        <source>Give or take items</source>
        <extracomment>Give or take items: label</extracomment>
        <translation>Dar o quitar objetos</translation>
    </message>
    <message>
        <source>Changes the party&apos;s inventory.</source>
        <extracomment>Give or take items: help</extracomment>
        <translation>Cambia el inventario del grupo.</translation>
    </message>
    <message>
        <source>{direction} {count} × {item}</source>
        <extracomment>Give or take items: sentence</extracomment>
        <translation>{direction} {count} × {item}</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>Give or take items: field</extracomment>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>To the party, or from it.</source>
        <extracomment>Give or take items › Direction: help</extracomment>
        <translation>Al grupo, o del grupo.</translation>
    </message>
    <message>
        <source>Give</source>
        <extracomment>Give or take items › Direction: choice</extracomment>
        <translation>Dar</translation>
    </message>
    <message>
        <source>Take</source>
        <extracomment>Give or take items › Direction: choice</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The number added to the inventory, or taken from it.</source>
        <extracomment>Give or take items › Count: help</extracomment>
        <translation>El número que se añade al inventario o se le quita.</translation>
    </message>
    <message>
        <source>What the party gains or loses.</source>
        <extracomment>Give or take items › Item: help</extracomment>
        <translation>Lo que el grupo gana o pierde.</translation>
    </message>
    <message>
        <source>Give or take money</source>
        <extracomment>Give or take money: label</extracomment>
        <translation>Dar o quitar dinero</translation>
    </message>
    <message>
        <source>Changes the party&apos;s money.</source>
        <extracomment>Give or take money: help</extracomment>
        <translation>Cambia el dinero del grupo.</translation>
    </message>
    <message>
        <source>{direction} {amount} money</source>
        <extracomment>Give or take money: sentence</extracomment>
        <translation>{direction} {amount} de dinero</translation>
    </message>
    <message>
        <source>The sum that the party gains or loses.</source>
        <extracomment>Give or take money › Amount: help</extracomment>
        <translation>La suma que el grupo gana o pierde.</translation>
    </message>
    <message>
        <source>Change the hit</source>
        <extracomment>Change the hit: label</extracomment>
        <translation>Cambiar el golpe</translation>
    </message>
    <message>
        <source>In a reaction before a hit: sets its damage.</source>
        <extracomment>Change the hit: help</extracomment>
        <translation>En una reacción antes de un golpe: fija su daño.</translation>
    </message>
    <message>
        <source>Change the hit to {amount}</source>
        <extracomment>Change the hit: sentence</extracomment>
        <translation>Cambiar el golpe a {amount}</translation>
    </message>
    <message>
        <source>The hit so far is called damage.</source>
        <extracomment>Change the hit › Amount: help</extracomment>
        <translation>El golpe hasta ahora se llama damage.</translation>
    </message>
    <message>
        <source>Cancel the hit</source>
        <extracomment>Cancel the hit: label</extracomment>
        <translation>Anular el golpe</translation>
    </message>
    <message>
        <source>In a reaction before a hit: stops it.</source>
        <extracomment>Cancel the hit: help</extracomment>
        <translation>En una reacción antes de un golpe: lo detiene.</translation>
    </message>
    <message>
        <source>Summon</source>
        <extracomment>Summon: label</extracomment>
        <translation>Invocar</translation>
    </message>
    <message>
        <source>Adds new enemies, while the battle has room.</source>
        <extracomment>Summon: help</extracomment>
        <translation>Añade enemigos nuevos mientras quepan en el combate.</translation>
    </message>
    <message>
        <source>Summon {count} × {enemy}</source>
        <extracomment>Summon: sentence</extracomment>
        <translation>Invocar {count} × {enemy}</translation>
    </message>
    <message>
        <source>The number of copies that join the fight.</source>
        <extracomment>Summon › Count: help</extracomment>
        <translation>El número de ejemplares que se unen al combate.</translation>
    </message>
    <message>
        <source>The kind of enemy that appears.</source>
        <extracomment>Summon › Enemy: help</extracomment>
        <translation>El tipo de enemigo que aparece.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>Reveal: label</extracomment>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Brings hidden enemies into the fight.</source>
        <extracomment>Reveal: help</extracomment>
        <translation>Hace entrar en combate a enemigos ocultos.</translation>
    </message>
    <message>
        <source>Reveal {who}</source>
        <extracomment>Reveal: sentence</extracomment>
        <translation>Revelar a {who}</translation>
    </message>
    <message>
        <source>Hidden enemies, or a named one.</source>
        <extracomment>Reveal › Who: help</extracomment>
        <translation>Enemigos ocultos, o uno concreto.</translation>
    </message>
    <message>
        <source>Transform</source>
        <extracomment>Transform: label</extracomment>
        <translation>Transformar</translation>
    </message>
    <message>
        <source>An enemy becomes another, keeping its pools and states. It chooses its action afresh.</source>
        <extracomment>Transform: help</extracomment>
        <translation>Un enemigo se convierte en otro y conserva medidores y estados. Elige su acción de nuevo.</translation>
    </message>
    <message>
        <source>Transform {who} into {enemy}</source>
        <extracomment>Transform: sentence</extracomment>
        <translation>Transformar a {who} en {enemy}</translation>
    </message>
    <message>
        <source>Heroes are left as they are.</source>
        <extracomment>Transform › Who: help</extracomment>
        <translation>Los héroes se quedan como están.</translation>
    </message>
    <message>
        <source>The record that gives its new stats, look and AI rules.</source>
        <extracomment>Transform › Enemy: help</extracomment>
        <translation>El registro que le da sus nuevos atributos, aspecto y reglas de IA.</translation>
    </message>
    <message>
        <source>Flee</source>
        <extracomment>Flee: label</extracomment>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>Leaves the battle. An enemy that flees gives no spoils.</source>
        <extracomment>Flee: help</extracomment>
        <translation>Abandona el combate. Un enemigo que huye no deja botín.</translation>
    </message>
    <message>
        <source>Make {who} flee</source>
        <extracomment>Flee: sentence</extracomment>
        <translation>Hacer huir a {who}</translation>
    </message>
    <message>
        <source>The battlers who run from this fight.</source>
        <extracomment>Flee › Who: help</extracomment>
        <translation>Los combatientes que huyen de este combate.</translation>
    </message>
    <message>
        <source>Force an action</source>
        <extracomment>Force an action: label</extracomment>
        <translation>Forzar una acción</translation>
    </message>
    <message>
        <source>Uses a skill at once, without taking a turn.</source>
        <extracomment>Force an action: help</extracomment>
        <translation>Usa una habilidad al instante, sin gastar turno.</translation>
    </message>
    <message>
        <source>Force {who} to use {skill}</source>
        <extracomment>Force an action: sentence</extracomment>
        <translation>Forzar a {who} a usar {skill}</translation>
    </message>
    <message>
        <source>Who acts. The fallen are skipped.</source>
        <extracomment>Force an action › Who: help</extracomment>
        <translation>Quién actúa. Se omite a los caídos.</translation>
    </message>
    <message>
        <source>What the battler is made to use. Blank means its plain attack.</source>
        <extracomment>Force an action › Skill: help</extracomment>
        <translation>Lo que se le hace usar. En blanco, su ataque básico.</translation>
    </message>
    <message>
        <source>Aim</source>
        <extracomment>Force an action: field</extracomment>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Whom a skill with one chosen target goes for. With nobody, it draws one.</source>
        <extracomment>Force an action › Aim: help</extracomment>
        <translation>A quién va una habilidad de un solo objetivo elegido. Con nadie, lo sortea.</translation>
    </message>
    <message>
        <source>whoever it draws</source>
        <extracomment>Force an action › Aim: when blank</extracomment>
        <translation>quien salga</translation>
    </message>
    <message>
        <source>Pays</source>
        <extracomment>Force an action: field</extracomment>
        <translation>Paga</translation>
    </message>
    <message>
        <source>It must be usable, and its costs are paid.</source>
        <extracomment>Force an action › Pays: help</extracomment>
        <translation>Debe poder usarse, y se pagan sus costes.</translation>
    </message>
    <message>
        <source>Takes its place</source>
        <extracomment>Force an action: field</extracomment>
        <translation>Ocupa su puesto</translation>
    </message>
    <message>
        <source>In rounds, one who has yet to act loses its place in this round.</source>
        <extracomment>Force an action › Takes its place: help</extracomment>
        <translation>Por rondas, quien aún no ha actuado pierde su puesto en esta.</translation>
    </message>
    <message>
        <source>Join the party</source>
        <extracomment>Join the party: label</extracomment>
        <translation>Unirse al grupo</translation>
    </message>
    <message>
        <source>A hero joins, for good.</source>
        <extracomment>Join the party: help</extracomment>
        <translation>Un héroe se une para siempre.</translation>
    </message>
    <message>
        <source>{hero} joins the party</source>
        <extracomment>Join the party: sentence</extracomment>
        <translation>{hero} se une al grupo</translation>
    </message>
    <message>
        <source>The newcomer, who stays in the party after the battle.</source>
        <extracomment>Join the party › Hero: help</extracomment>
        <translation>El recién llegado, que sigue en el grupo tras el combate.</translation>
    </message>
    <message>
        <source>In reserve</source>
        <extracomment>Join the party: field</extracomment>
        <translation>En reserva</translation>
    </message>
    <message>
        <source>Waits behind the line.</source>
        <extracomment>Join the party › In reserve: help</extracomment>
        <translation>Espera detrás de la fila.</translation>
    </message>
    <message>
        <source>Leave the party</source>
        <extracomment>Leave the party: label</extracomment>
        <translation>Dejar el grupo</translation>
    </message>
    <message>
        <source>A hero leaves, for good.</source>
        <extracomment>Leave the party: help</extracomment>
        <translation>Un héroe se va para siempre.</translation>
    </message>
    <message>
        <source>Take {who} out of the party</source>
        <extracomment>Leave the party: sentence</extracomment>
        <translation>Sacar a {who} del grupo</translation>
    </message>
    <message>
        <source>Enemies are left as they are.</source>
        <extracomment>Leave the party › Who: help</extracomment>
        <translation>Los enemigos se quedan como están.</translation>
    </message>
    <message>
        <source>Grant turns</source>
        <extracomment>Grant turns: label</extracomment>
        <translation>Conceder turnos</translation>
    </message>
    <message>
        <source>Extra turns, taken before anyone else&apos;s.</source>
        <extracomment>Grant turns: help</extracomment>
        <translation>Turnos extra, antes que los de nadie.</translation>
    </message>
    <message>
        <source>Grant {who} {turns} more turn(s)</source>
        <extracomment>Grant turns: sentence</extracomment>
        <translation>Conceder a {who} {turns} turno(s) más</translation>
    </message>
    <message>
        <source>The battlers whose coming turns change.</source>
        <extracomment>Grant turns › Who: help</extracomment>
        <translation>Los combatientes cuyos próximos turnos cambian.</translation>
    </message>
    <message>
        <source>The number for each battler, up to 99.</source>
        <extracomment>Grant turns › Turns: help</extracomment>
        <translation>El número para cada combatiente, hasta 99.</translation>
    </message>
    <message>
        <source>Spend turns</source>
        <extracomment>Spend turns: label</extracomment>
        <translation>Gastar turnos</translation>
    </message>
    <message>
        <source>The next turns are skipped.</source>
        <extracomment>Spend turns: help</extracomment>
        <translation>Se saltan los próximos turnos.</translation>
    </message>
    <message>
        <source>Spend {turns} turn(s) of {who}</source>
        <extracomment>Spend turns: sentence</extracomment>
        <translation>Gastar {turns} turno(s) de {who}</translation>
    </message>
    <message>
        <source>Delay a turn</source>
        <extracomment>Delay a turn: label</extracomment>
        <translation>Retrasar un turno</translation>
    </message>
    <message>
        <source>The next turn comes later; 0.5 is half a wait.</source>
        <extracomment>Delay a turn: help</extracomment>
        <translation>El próximo turno llega más tarde; 0.5 es media espera.</translation>
    </message>
    <message>
        <source>Delay {who} by {turns} turn(s)</source>
        <extracomment>Delay a turn: sentence</extracomment>
        <translation>Retrasar a {who} {turns} turno(s)</translation>
    </message>
    <message>
        <source>Hand over to the reserve</source>
        <extracomment>Hand over to the reserve: label</extracomment>
        <translation>Ceder a la reserva</translation>
    </message>
    <message>
        <source>The user steps back, and a hero in reserve takes its place and a turn.</source>
        <extracomment>Hand over to the reserve: help</extracomment>
        <translation>El usuario se retira, y un héroe en reserva toma su puesto y un turno.</translation>
    </message>
    <message>
        <source>Hand the turn to {who}</source>
        <extracomment>Hand over to the reserve: sentence</extracomment>
        <translation>Ceder el turno a {who}</translation>
    </message>
    <message>
        <source>The hero in reserve who steps into the line.</source>
        <extracomment>Hand over to the reserve › Who: help</extracomment>
        <translation>El héroe en reserva que entra en la fila.</translation>
    </message>
    <message>
        <source>Push or pull</source>
        <extracomment>Push or pull: label</extracomment>
        <translation>Empujar o atraer</translation>
    </message>
    <message>
        <source>Moves battlers on a field, until something is in the way.</source>
        <extracomment>Push or pull: help</extracomment>
        <translation>Mueve combatientes en un tablero hasta que algo se interpone.</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>Push or pull: group</extracomment>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Push {who} {cells} cell(s)</source>
        <extracomment>Push or pull: sentence</extracomment>
        <translation>Empujar a {who} {cells} casilla(s)</translation>
    </message>
    <message>
        <source>The user and obstacles stay where they are.</source>
        <extracomment>Push or pull › Who: help</extracomment>
        <translation>El usuario y los obstáculos no se mueven.</translation>
    </message>
    <message>
        <source>Cells</source>
        <extracomment>Push or pull: field</extracomment>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Away from the user, or towards it if negative.</source>
        <extracomment>Push or pull › Cells: help</extracomment>
        <translation>Lejos del usuario, o hacia él si es negativo.</translation>
    </message>
    <message>
        <source>cells</source>
        <extracomment>Push or pull › Cells: unit</extracomment>
        <translation>casillas</translation>
    </message>
    <message>
        <source>On a collision</source>
        <extracomment>Push or pull: field</extracomment>
        <translation>Al chocar</translation>
    </message>
    <message>
        <source>For each who is stopped short by a wall, the field&apos;s edge or a battler. In these, b is the one who was stopped.</source>
        <extracomment>Push or pull › On a collision: help</extracomment>
        <translation>Por cada uno al que frena un muro, el borde del tablero o un combatiente. Aquí, b es el frenado.</translation>
    </message>
    <message>
        <source>Remember who was in the way</source>
        <extracomment>Push or pull: field</extracomment>
        <translation>Recordar quién estorbaba</translation>
    </message>
    <message>
        <source>Set before those steps, so that they can hurt both. It holds nobody after a wall.</source>
        <extracomment>Push or pull › Remember who was in the way: help</extracomment>
        <translation>Se fija antes de esos pasos, para que puedan dañar a ambos. Tras un muro no guarda a nadie.</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>Push or pull › Remember who was in the way: when blank</extracomment>
        <translation>No</translation>
    </message>
    <message>
        <source>Lay a hazard</source>
        <extracomment>Lay a hazard: label</extracomment>
        <translation>Tender un peligro</translation>
    </message>
    <message>
        <source>Covers cells of a field for a time. It hides any hazard that was there.</source>
        <extracomment>Lay a hazard: help</extracomment>
        <translation>Cubre casillas de un tablero durante un tiempo. Oculta el peligro que hubiera.</translation>
    </message>
    <message>
        <source>Lay {hazard} on {on}</source>
        <extracomment>Lay a hazard: sentence</extracomment>
        <translation>Tender {hazard} en {on}</translation>
    </message>
    <message>
        <source>What the cells do to whoever is there.</source>
        <extracomment>Lay a hazard › Hazard: help</extracomment>
        <translation>Lo que hacen las casillas a quien está ahí.</translation>
    </message>
    <message>
        <source>On</source>
        <extracomment>Lay a hazard: field</extracomment>
        <translation>En</translation>
    </message>
    <message>
        <source>A skill with an area may then be aimed at empty ground. With no area, it is the target&apos;s cell.</source>
        <extracomment>Lay a hazard › On: help</extracomment>
        <translation>Una habilidad con área puede entonces apuntarse a suelo vacío. Sin área, es la casilla del objetivo.</translation>
    </message>
    <message>
        <source>The skill&apos;s area</source>
        <extracomment>Lay a hazard › On: choice</extracomment>
        <translation>El área de la habilidad</translation>
    </message>
    <message>
        <source>Battlers&apos; cells</source>
        <extracomment>Lay a hazard › On: choice</extracomment>
        <translation>Casillas de combatientes</translation>
    </message>
    <message>
        <source>It is laid where they stand, whether or not the skill lands.</source>
        <extracomment>Lay a hazard › Who: help</extracomment>
        <translation>Se tiende donde están, acierte o no la habilidad.</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>Lay a hazard: field</extracomment>
        <translation>Radio</translation>
    </message>
    <message>
        <source>It also covers cells this near to them.</source>
        <extracomment>Lay a hazard › Radius: help</extracomment>
        <translation>Cubre también las casillas a esta distancia.</translation>
    </message>
    <message>
        <source>It lasts this many battle turns after the present one.</source>
        <extracomment>Lay a hazard › Turns: help</extracomment>
        <translation>Dura estos turnos de combate después del actual.</translation>
    </message>
    <message>
        <source>the whole battle</source>
        <extracomment>Lay a hazard › Turns: when blank</extracomment>
        <translation>todo el combate</translation>
    </message>
    <message>
        <source>Wait</source>
        <extracomment>Wait: label</extracomment>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Holds the stage, not the clock.</source>
        <extracomment>Wait: help</extracomment>
        <translation>Detiene el escenario, no el reloj.</translation>
    </message>
    <message>
        <source>Flow</source>
        <extracomment>Wait: group</extracomment>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Wait {frames} frame(s)</source>
        <extracomment>Wait: sentence</extracomment>
        <translation>Esperar {frames} fotograma(s)</translation>
    </message>
    <message>
        <source>Frames</source>
        <extracomment>Wait: field</extracomment>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>The length of the pause. 60 frames make a second.</source>
        <extracomment>Wait › Frames: help</extracomment>
        <translation>La duración de la pausa. 60 fotogramas son un segundo.</translation>
    </message>
    <message>
        <source>frames</source>
        <extracomment>Wait › Frames: unit</extracomment>
        <translation>fotogramas</translation>
    </message>
    <message>
        <source>Link a skill</source>
        <extracomment>Link a skill: label</extracomment>
        <translation>Enlazar una habilidad</translation>
    </message>
    <message>
        <source>Runs another skill&apos;s steps on the same targets, paying nothing.</source>
        <extracomment>Link a skill: help</extracomment>
        <translation>Ejecuta los pasos de otra habilidad sobre los mismos objetivos, sin pagar.</translation>
    </message>
    <message>
        <source>Run the steps of {skill}</source>
        <extracomment>Link a skill: sentence</extracomment>
        <translation>Ejecutar los pasos de {skill}</translation>
    </message>
    <message>
        <source>Its steps run here. Blank means the user&apos;s plain attack.</source>
        <extracomment>Link a skill › Skill: help</extracomment>
        <translation>Sus pasos se ejecutan aquí. En blanco, el ataque básico del usuario.</translation>
    </message>
    <message>
        <source>Link a shared event</source>
        <extracomment>Link a shared event: label</extracomment>
        <translation>Enlazar un evento común</translation>
    </message>
    <message>
        <source>Runs a shared event&apos;s steps on the same targets.</source>
        <extracomment>Link a shared event: help</extracomment>
        <translation>Ejecuta los pasos de un evento común sobre los mismos objetivos.</translation>
    </message>
    <message>
        <source>Run the shared event {event}</source>
        <extracomment>Link a shared event: sentence</extracomment>
        <translation>Ejecutar el evento común {event}</translation>
    </message>
    <message>
        <source>Its steps run here, whatever its own trigger and condition are.</source>
        <extracomment>Link a shared event › Shared event: help</extracomment>
        <translation>Sus pasos se ejecutan aquí, sean cuales sean su activador y su condición.</translation>
    </message>
    <message>
        <source>End</source>
        <extracomment>End: label</extracomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Returns to the caller, or finishes the action.</source>
        <extracomment>End: help</extracomment>
        <translation>Vuelve a quien lo llamó o termina la acción.</translation>
    </message>
    <message>
        <source>If / else</source>
        <extracomment>If / else: label</extracomment>
        <translation>Si / si no</translation>
    </message>
    <message>
        <source>Runs one list of steps or the other.</source>
        <extracomment>If / else: help</extracomment>
        <translation>Ejecuta una lista de pasos o la otra.</translation>
    </message>
    <message>
        <source>If {condition}</source>
        <extracomment>If / else: sentence</extracomment>
        <translation>Si {condition}</translation>
    </message>
    <message>
        <source>Here b is the first target.</source>
        <extracomment>If / else › Condition: help</extracomment>
        <translation>Aquí b es el primer objetivo.</translation>
    </message>
    <message>
        <source>Then</source>
        <extracomment>If / else: field</extracomment>
        <translation>Entonces</translation>
    </message>
    <message>
        <source>The steps that run if the condition is true.</source>
        <extracomment>If / else › Then: help</extracomment>
        <translation>Los pasos que se ejecutan si la condición es cierta.</translation>
    </message>
    <message>
        <source>Else</source>
        <extracomment>If / else: field</extracomment>
        <translation>Si no</translation>
    </message>
    <message>
        <source>The steps that run if the condition is false.</source>
        <extracomment>If / else › Else: help</extracomment>
        <translation>Los pasos que se ejecutan si la condición es falsa.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>Repeat: label</extracomment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Each pass rolls afresh to hit.</source>
        <extracomment>Repeat: help</extracomment>
        <translation>Cada vuelta tira de nuevo para acertar.</translation>
    </message>
    <message>
        <source>Repeat {times} time(s)</source>
        <extracomment>Repeat: sentence</extracomment>
        <translation>Repetir × {times}</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>Repeat: field</extracomment>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Blank repeats until a break.</source>
        <extracomment>Repeat › Times: help</extracomment>
        <translation>En blanco repite hasta un paso Salir.</translation>
    </message>
    <message>
        <source>unlimited</source>
        <extracomment>Repeat › Times: when blank</extracomment>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>These run from the top on each pass.</source>
        <extracomment>Repeat › Steps: help</extracomment>
        <translation>Se ejecutan desde arriba en cada vuelta.</translation>
    </message>
    <message>
        <source>For each</source>
        <extracomment>For each: label</extracomment>
        <translation>Para cada uno</translation>
    </message>
    <message>
        <source>Runs steps once for each battler, as their only target.</source>
        <extracomment>For each: help</extracomment>
        <translation>Ejecuta pasos una vez por combatiente, como único objetivo.</translation>
    </message>
    <message>
        <source>For each of {who}</source>
        <extracomment>For each: sentence</extracomment>
        <translation>Para cada uno de {who}</translation>
    </message>
    <message>
        <source>Targets that the skill misses are left out.</source>
        <extracomment>For each › Who: help</extracomment>
        <translation>Se omiten los objetivos a los que la habilidad no acierta.</translation>
    </message>
    <message>
        <source>In these, b is that battler.</source>
        <extracomment>For each › Steps: help</extracomment>
        <translation>Aquí, b es ese combatiente.</translation>
    </message>
    <message>
        <source>Break</source>
        <extracomment>Break: label</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Leaves the nearest repeat or for-each.</source>
        <extracomment>Break: help</extracomment>
        <translation>Sale del Repetir o Para cada uno más cercano.</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <extracomment>Set a variable: label</extracomment>
        <translation>Fijar una variable</translation>
    </message>
    <message>
        <source>Remembers a number or a battler.</source>
        <extracomment>Set a variable: help</extracomment>
        <translation>Guarda un número o un combatiente.</translation>
    </message>
    <message>
        <source>Set {variable} {operation} {value}</source>
        <extracomment>Set a variable: sentence</extracomment>
        <translation>Fijar {variable} {operation} {value}</translation>
    </message>
    <message>
        <source>Where the result is kept. A timer counts in seconds.</source>
        <extracomment>Set a variable › Variable: help</extracomment>
        <translation>Dónde se guarda el resultado. Un temporizador cuenta en segundos.</translation>
    </message>
    <message>
        <source>Operation</source>
        <extracomment>Set a variable: field</extracomment>
        <translation>Operación</translation>
    </message>
    <message>
        <source>Replace it, or work on what it holds.</source>
        <extracomment>Set a variable › Operation: help</extracomment>
        <translation>Sustituirla u operar con lo que guarda.</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>en</translation>
    </message>
    <message>
        <source>to itself plus</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>en su valor más</translation>
    </message>
    <message>
        <source>to itself minus</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>en su valor menos</translation>
    </message>
    <message>
        <source>to itself times</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>en su valor por</translation>
    </message>
    <message>
        <source>to itself divided by</source>
        <extracomment>Set a variable › Operation: choice</extracomment>
        <translation>en su valor entre</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>Set a variable: field</extracomment>
        <translation>Valor</translation>
    </message>
    <message>
        <source>A number; or a, b or another battler.</source>
        <extracomment>Set a variable › Value: help</extracomment>
        <translation>Un número; o a, b u otro combatiente.</translation>
    </message>
    <message>
        <source>Whose</source>
        <extracomment>Set a variable: field</extracomment>
        <translation>De quién</translation>
    </message>
    <message>
        <source>For a variable that each battler has.</source>
        <extracomment>Set a variable › Whose: help</extracomment>
        <translation>Para una variable que tiene cada combatiente.</translation>
    </message>
    <message>
        <source>Set a switch</source>
        <extracomment>Set a switch: label</extracomment>
        <translation>Fijar un interruptor</translation>
    </message>
    <message>
        <source>Turns a switch on or off.</source>
        <extracomment>Set a switch: help</extracomment>
        <translation>Activa o desactiva un interruptor.</translation>
    </message>
    <message>
        <source>Turn {variable} {to}</source>
        <extracomment>Set a switch: sentence</extracomment>
        <translation>Dejar {variable} {to}</translation>
    </message>
    <message>
        <source>An on-or-off variable, which events and conditions can test later.</source>
        <extracomment>Set a switch › Switch: help</extracomment>
        <translation>Una variable de sí o no, que eventos y condiciones pueden comprobar luego.</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>Set a switch: field</extracomment>
        <translation>A</translation>
    </message>
    <message>
        <source>Whether the switch is on or off afterwards.</source>
        <extracomment>Set a switch › To: help</extracomment>
        <translation>Si el interruptor queda activado o desactivado.</translation>
    </message>
    <message>
        <source>For a switch that each battler has.</source>
        <extracomment>Set a switch › Whose: help</extracomment>
        <translation>Para un interruptor que tiene cada combatiente.</translation>
    </message>
    <message>
        <source>Start a timer</source>
        <extracomment>Start a timer: label</extracomment>
        <translation>Iniciar un temporizador</translation>
    </message>
    <message>
        <source>It counts down on the battle&apos;s clock.</source>
        <extracomment>Start a timer: help</extracomment>
        <translation>Cuenta atrás con el reloj del combate.</translation>
    </message>
    <message>
        <source>Start {timer} with {seconds} second(s)</source>
        <extracomment>Start a timer: sentence</extracomment>
        <translation>Iniciar {timer} con {seconds} segundo(s)</translation>
    </message>
    <message>
        <source>Timer</source>
        <extracomment>Start a timer: field</extracomment>
        <translation>Temporizador</translation>
    </message>
    <message>
        <source>A variable that holds a timer.</source>
        <extracomment>Start a timer › Timer: help</extracomment>
        <translation>Una variable que guarda un temporizador.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <extracomment>Start a timer: field</extracomment>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Blank goes on from where it stopped.</source>
        <extracomment>Start a timer › Seconds: help</extracomment>
        <translation>En blanco sigue desde donde se paró.</translation>
    </message>
    <message>
        <source>seconds</source>
        <extracomment>Start a timer › Seconds: unit</extracomment>
        <translation>segundos</translation>
    </message>
    <message>
        <source>its remaining</source>
        <extracomment>Start a timer › Seconds: when blank</extracomment>
        <translation>sus restantes</translation>
    </message>
    <message>
        <source>Stop a timer</source>
        <extracomment>Stop a timer: label</extracomment>
        <translation>Parar un temporizador</translation>
    </message>
    <message>
        <source>It keeps its time.</source>
        <extracomment>Stop a timer: help</extracomment>
        <translation>Conserva su tiempo.</translation>
    </message>
    <message>
        <source>Stop {timer}</source>
        <extracomment>Stop a timer: sentence</extracomment>
        <translation>Parar {timer}</translation>
    </message>
    <message>
        <source>End the battle</source>
        <extracomment>End the battle: label</extracomment>
        <translation>Terminar el combate</translation>
    </message>
    <message>
        <source>The steps already running finish first.</source>
        <extracomment>End the battle: help</extracomment>
        <translation>Los pasos en curso terminan primero.</translation>
    </message>
    <message>
        <source>End the battle with {result}</source>
        <extracomment>End the battle: sentence</extracomment>
        <translation>Terminar el combate en {result}</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>End the battle: field</extracomment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Only victory gives spoils.</source>
        <extracomment>End the battle › Result: help</extracomment>
        <translation>Solo la victoria da botín.</translation>
    </message>
    <message>
        <source>victory</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>victoria</translation>
    </message>
    <message>
        <source>defeat</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>derrota</translation>
    </message>
    <message>
        <source>a story loss</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>derrota de guion</translation>
    </message>
    <message>
        <source>escape</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>huida</translation>
    </message>
    <message>
        <source>no result</source>
        <extracomment>End the battle › Result: choice</extracomment>
        <translation>nada</translation>
    </message>
    <message>
        <source>Signal the game</source>
        <extracomment>Signal the game: label</extracomment>
        <translation>Avisar al juego</translation>
    </message>
    <message>
        <source>Tells the game that runs the battle something.</source>
        <extracomment>Signal the game: help</extracomment>
        <translation>Comunica algo al juego que ejecuta el combate.</translation>
    </message>
    <message>
        <source>Send the game {name} with the value {value}</source>
        <extracomment>Signal the game: sentence</extracomment>
        <translation>Enviar al juego {name} con el valor {value}</translation>
    </message>
    <message>
        <source>What the game listens for.</source>
        <extracomment>Signal the game › Name: help</extracomment>
        <translation>Lo que el juego espera oír.</translation>
    </message>
    <message>
        <source>A number to go with it.</source>
        <extracomment>Signal the game › Value: help</extracomment>
        <translation>Un número que lo acompaña.</translation>
    </message>
    <message>
        <source>Message</source>
        <extracomment>Message: label</extracomment>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Shows text until the player goes on.</source>
        <extracomment>Message: help</extracomment>
        <translation>Muestra texto hasta que el jugador continúa.</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>Message: group</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Have {speaker} say {text}</source>
        <extracomment>Message: sentence</extracomment>
        <translation>Hacer que {speaker} diga {text}</translation>
    </message>
    <message>
        <source>Speaker</source>
        <extracomment>Message: field</extracomment>
        <translation>Quién habla</translation>
    </message>
    <message>
        <source>Whose name goes above it.</source>
        <extracomment>Message › Speaker: help</extracomment>
        <translation>Su nombre aparece encima.</translation>
    </message>
    <message>
        <source>the narrator</source>
        <extracomment>Message › Speaker: when blank</extracomment>
        <translation>el narrador</translation>
    </message>
    <message>
        <source>Text</source>
        <extracomment>Message: field</extracomment>
        <translation>Texto</translation>
    </message>
    <message>
        <source>A formula in { } shows its value, or a battler&apos;s name: {b} has {b.hp} left.</source>
        <extracomment>Message › Text: help</extracomment>
        <translation>Una fórmula entre { } muestra su valor o el nombre de un combatiente: a {b} le quedan {b.hp}.</translation>
    </message>
    <message>
        <source>Choice</source>
        <extracomment>Choice: label</extracomment>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Asks the player. Bots other than the expert answer at random.</source>
        <extracomment>Choice: help</extracomment>
        <translation>Pregunta al jugador. Los bots, salvo el experto, responden al azar.</translation>
    </message>
    <message>
        <source>Ask {text}</source>
        <extracomment>Choice: sentence</extracomment>
        <translation>Preguntar {text}</translation>
    </message>
    <message>
        <source>Question</source>
        <extracomment>Choice: field</extracomment>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>A formula in { } shows its value, or a battler&apos;s name.</source>
        <extracomment>Choice › Question: help</extracomment>
        <translation>Una fórmula entre { } muestra su valor o el nombre de un combatiente.</translation>
    </message>
    <message>
        <source>Answers</source>
        <extracomment>Choice: field</extracomment>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>With none, the step is skipped.</source>
        <extracomment>Choice › Answers: help</extracomment>
        <translation>Sin ninguna, el paso se omite.</translation>
    </message>
    <message>
        <source>answer</source>
        <extracomment>Choice › Answers: one entry</extracomment>
        <translation>respuesta</translation>
    </message>
    <message>
        <source>Answer</source>
        <extracomment>Answer: label</extracomment>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Answer {label}</source>
        <extracomment>Answer: sentence</extracomment>
        <translation>Respuesta {label}</translation>
    </message>
    <message>
        <source>Label</source>
        <extracomment>Answer: field</extracomment>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>What the player picks.</source>
        <extracomment>Answer › Label: help</extracomment>
        <translation>Lo que elige el jugador.</translation>
    </message>
    <message>
        <source>These run if the player picks this answer.</source>
        <extracomment>Answer › Steps: help</extracomment>
        <translation>Se ejecutan si el jugador elige esta respuesta.</translation>
    </message>
    <message>
        <source>Ask for a number</source>
        <extracomment>Ask for a number: label</extracomment>
        <translation>Pedir un número</translation>
    </message>
    <message>
        <source>Ask {text} and keep the answer in {variable}</source>
        <extracomment>Ask for a number: sentence</extracomment>
        <translation>Preguntar {text} y guardar la respuesta en {variable}</translation>
    </message>
    <message>
        <source>Takes the answer. If each battler has one, the user&apos;s.</source>
        <extracomment>Ask for a number › Variable: help</extracomment>
        <translation>Recibe la respuesta. Si cada combatiente tiene una, la del usuario.</translation>
    </message>
    <message>
        <source>Least</source>
        <extracomment>Ask for a number: field</extracomment>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>The lowest answer.</source>
        <extracomment>Ask for a number › Least: help</extracomment>
        <translation>La respuesta más baja.</translation>
    </message>
    <message>
        <source>Most</source>
        <extracomment>Ask for a number: field</extracomment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>The highest answer.</source>
        <extracomment>Ask for a number › Most: help</extracomment>
        <translation>La respuesta más alta.</translation>
    </message>
    <message>
        <source>Timed press</source>
        <extracomment>Timed press: label</extracomment>
        <translation>Pulsación a tiempo</translation>
    </message>
    <message>
        <source>The player presses at the right moment, to strengthen a blow or to block one.</source>
        <extracomment>Timed press: help</extracomment>
        <translation>El jugador pulsa en el momento justo para reforzar un golpe o bloquearlo.</translation>
    </message>
    <message>
        <source>Timed press: hits do {good_rate}% if it is good, and {perfect_rate}% if perfect</source>
        <extracomment>Timed press: sentence</extracomment>
        <translation>Pulsación a tiempo: los golpes hacen {good_rate}% si es buena y {perfect_rate}% si es perfecta</translation>
    </message>
    <message>
        <source>If good</source>
        <extracomment>Timed press: field</extracomment>
        <translation>Si es buena</translation>
    </message>
    <message>
        <source>Scales the hits of the steps after it. In a reaction before a hit it scales that hit, and 0 blocks it.</source>
        <extracomment>Timed press › If good: help</extracomment>
        <translation>Escala los golpes de los pasos siguientes. En una reacción antes de un golpe escala ese golpe, y 0 lo bloquea.</translation>
    </message>
    <message>
        <source>If perfect</source>
        <extracomment>Timed press: field</extracomment>
        <translation>Si es perfecta</translation>
    </message>
    <message>
        <source>If mistimed</source>
        <extracomment>Timed press: field</extracomment>
        <translation>Si falla</translation>
    </message>
    <message>
        <source>Warning</source>
        <extracomment>Timed press: field</extracomment>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>How long the ring takes to close, at least.</source>
        <extracomment>Timed press › Warning: help</extracomment>
        <translation>Lo que tarda el anillo en cerrarse, como mínimo.</translation>
    </message>
    <message>
        <source>Good window</source>
        <extracomment>Timed press: field</extracomment>
        <translation>Margen bueno</translation>
    </message>
    <message>
        <source>A press is good for this long, half before the moment and half after.</source>
        <extracomment>Timed press › Good window: help</extracomment>
        <translation>Una pulsación es buena durante este tiempo, mitad antes del momento y mitad después.</translation>
    </message>
    <message>
        <source>Perfect window</source>
        <extracomment>Timed press: field</extracomment>
        <translation>Margen perfecto</translation>
    </message>
    <message>
        <source>The middle of that, in which it is perfect.</source>
        <extracomment>Timed press › Perfect window: help</extracomment>
        <translation>El centro de ese margen, en el que es perfecta.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <extracomment>Timed press: field</extracomment>
        <translation>Perfecta</translation>
    </message>
    <message>
        <source>With no steps, those of a good press run.</source>
        <extracomment>Timed press › Perfect: help</extracomment>
        <translation>Sin pasos, se ejecutan los de una pulsación buena.</translation>
    </message>
    <message>
        <source>Good</source>
        <extracomment>Timed press: field</extracomment>
        <translation>Buena</translation>
    </message>
    <message>
        <source>The steps that run after a good press.</source>
        <extracomment>Timed press › Good: help</extracomment>
        <translation>Los pasos que se ejecutan tras una pulsación buena.</translation>
    </message>
    <message>
        <source>Mistimed</source>
        <extracomment>Timed press: field</extracomment>
        <translation>A destiempo</translation>
    </message>
    <message>
        <source>The steps that run if the press is early, late or never comes.</source>
        <extracomment>Timed press › Mistimed: help</extracomment>
        <translation>Los pasos que se ejecutan si se pulsa pronto, tarde o nunca.</translation>
    </message>
    <message>
        <source>Plays an animation on battlers.</source>
        <extracomment>Animation: help</extracomment>
        <translation>Muestra una animación sobre combatientes.</translation>
    </message>
    <message>
        <source>Play {animation} on {who}</source>
        <extracomment>Animation: sentence</extracomment>
        <translation>Mostrar {animation} sobre {who}</translation>
    </message>
    <message>
        <source>The effect to show. The next step waits until it ends.</source>
        <extracomment>Animation › Animation: help</extracomment>
        <translation>El efecto que se muestra. El paso siguiente espera a que termine.</translation>
    </message>
    <message>
        <source>With nobody, it plays in the middle of the stage.</source>
        <extracomment>Animation › Who: help</extracomment>
        <translation>Con nadie, se muestra en el centro del escenario.</translation>
    </message>
    <message>
        <source>the stage</source>
        <extracomment>Animation › Who: when blank</extracomment>
        <translation>el escenario</translation>
    </message>
    <message>
        <source>Sound</source>
        <extracomment>Sound: label</extracomment>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Plays a sound once.</source>
        <extracomment>Sound: help</extracomment>
        <translation>Reproduce un sonido una vez.</translation>
    </message>
    <message>
        <source>Play the sound {sound}</source>
        <extracomment>Sound: sentence</extracomment>
        <translation>Reproducir el sonido {sound}</translation>
    </message>
    <message>
        <source>A WAV or Ogg file from the project&apos;s assets.</source>
        <extracomment>Sound › Sound: help</extracomment>
        <translation>Un archivo WAV u Ogg de los recursos del proyecto.</translation>
    </message>
    <message>
        <source>Volume</source>
        <extracomment>Sound: field</extracomment>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>100 is as loud as the file itself, and 0 is silent.</source>
        <extracomment>Sound › Volume: help</extracomment>
        <translation>100 suena como el propio archivo, y 0 es silencio.</translation>
    </message>
    <message>
        <source>Music</source>
        <extracomment>Music: label</extracomment>
        <translation>Música</translation>
    </message>
    <message>
        <source>Loops a sound until the next music step.</source>
        <extracomment>Music: help</extracomment>
        <translation>Repite un sonido hasta el siguiente paso de música.</translation>
    </message>
    <message>
        <source>Change the music to {music}</source>
        <extracomment>Music: sentence</extracomment>
        <translation>Cambiar la música a {music}</translation>
    </message>
    <message>
        <source>Blank stops the music.</source>
        <extracomment>Music › Music: help</extracomment>
        <translation>En blanco detiene la música.</translation>
    </message>
    <message>
        <source>silence</source>
        <extracomment>Music › Music: when blank</extracomment>
        <translation>silencio</translation>
    </message>
    <message>
        <source>Pose</source>
        <extracomment>Pose: label</extracomment>
        <translation>Pose</translation>
    </message>
    <message>
        <source>A battler strikes a pose.</source>
        <extracomment>Pose: help</extracomment>
        <translation>Un combatiente adopta una pose.</translation>
    </message>
    <message>
        <source>Make {who} {pose}</source>
        <extracomment>Pose: sentence</extracomment>
        <translation>Hacer a {who} {pose}</translation>
    </message>
    <message>
        <source>The battlers whose sprites strike the pose.</source>
        <extracomment>Pose › Who: help</extracomment>
        <translation>Los combatientes cuyos sprites adoptan la pose.</translation>
    </message>
    <message>
        <source>A sprite sheet shows its cells for this pose. A single drawing is moved instead.</source>
        <extracomment>Pose › Pose: help</extracomment>
        <translation>Una hoja de sprites muestra sus celdas de esta pose. Un dibujo único se mueve.</translation>
    </message>
    <message>
        <source>stand</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>erguirse</translation>
    </message>
    <message>
        <source>lunge</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>embestir</translation>
    </message>
    <message>
        <source>cast</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>conjurar</translation>
    </message>
    <message>
        <source>brace</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>cubrirse</translation>
    </message>
    <message>
        <source>recoil</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>retroceder</translation>
    </message>
    <message>
        <source>jump</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>saltar</translation>
    </message>
    <message>
        <source>cheer</source>
        <extracomment>Pose › Pose: choice</extracomment>
        <translation>celebrar</translation>
    </message>
    <message>
        <source>Move the sprite</source>
        <extracomment>Move the sprite: label</extracomment>
        <translation>Mover el sprite</translation>
    </message>
    <message>
        <source>It stays there until it is moved back to 0, 0.</source>
        <extracomment>Move the sprite: help</extracomment>
        <translation>Se queda ahí hasta que se le devuelve a 0, 0.</translation>
    </message>
    <message>
        <source>Move {who} to {x} px forwards and {y} px down</source>
        <extracomment>Move the sprite: sentence</extracomment>
        <translation>Mover a {who} a {x} px adelante y {y} px abajo</translation>
    </message>
    <message>
        <source>The battlers whose picture moves. Their cells on a field do not change.</source>
        <extracomment>Move the sprite › Who: help</extracomment>
        <translation>Los combatientes cuya imagen se mueve. Sus casillas en un tablero no cambian.</translation>
    </message>
    <message>
        <source>Forwards</source>
        <extracomment>Move the sprite: field</extracomment>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>The distance from its usual place, the way that it faces; negative is backwards.</source>
        <extracomment>Move the sprite › Forwards: help</extracomment>
        <translation>La distancia desde su sitio habitual, hacia donde mira; en negativo, hacia atrás.</translation>
    </message>
    <message>
        <source>px</source>
        <extracomment>Move the sprite › Forwards: unit</extracomment>
        <translation>px</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>Move the sprite: field</extracomment>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>From its own place; negative is up.</source>
        <extracomment>Move the sprite › Down: help</extracomment>
        <translation>Desde su propio sitio; en negativo, hacia arriba.</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>Move the sprite: field</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>How long the move takes.</source>
        <extracomment>Move the sprite › Time: help</extracomment>
        <translation>Lo que tarda el movimiento.</translation>
    </message>
    <message>
        <source>Flash</source>
        <extracomment>Flash: label</extracomment>
        <translation>Destello</translation>
    </message>
    <message>
        <source>Flashes the stage.</source>
        <extracomment>Flash: help</extracomment>
        <translation>Hace destellar el escenario.</translation>
    </message>
    <message>
        <source>Flash {color} for {frames} frame(s)</source>
        <extracomment>Flash: sentence</extracomment>
        <translation>Destello {color} durante {frames} fotograma(s)</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>Flash: field</extracomment>
        <translation>Color</translation>
    </message>
    <message>
        <source>What the whole stage is tinted with. A see-through colour is gentler.</source>
        <extracomment>Flash › Colour: help</extracomment>
        <translation>Con qué se tiñe todo el escenario. Un color translúcido es más suave.</translation>
    </message>
    <message>
        <source>How long it fades.</source>
        <extracomment>Flash › Time: help</extracomment>
        <translation>Lo que tarda en desvanecerse.</translation>
    </message>
    <message>
        <source>Shake</source>
        <extracomment>Shake: label</extracomment>
        <translation>Sacudida</translation>
    </message>
    <message>
        <source>Shakes the stage.</source>
        <extracomment>Shake: help</extracomment>
        <translation>Sacude el escenario.</translation>
    </message>
    <message>
        <source>Shake the stage for {frames} frame(s)</source>
        <extracomment>Shake: sentence</extracomment>
        <translation>Sacudir el escenario durante {frames} fotograma(s)</translation>
    </message>
    <message>
        <source>How long it shakes.</source>
        <extracomment>Shake › Time: help</extracomment>
        <translation>Cuánto dura la sacudida.</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>Shake: field</extracomment>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>How far the stage jolts, in pixels.</source>
        <extracomment>Shake › Strength: help</extracomment>
        <translation>Cuánto se sacude el escenario, en píxeles.</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>Picture: label</extracomment>
        <translation>Ilustración</translation>
    </message>
    <message>
        <source>Shows an image over the battlers, or takes it away.</source>
        <extracomment>Picture: help</extracomment>
        <translation>Muestra una imagen sobre los combatientes o la retira.</translation>
    </message>
    <message>
        <source>Change the picture to {image}</source>
        <extracomment>Picture: sentence</extracomment>
        <translation>Cambiar la ilustración a {image}</translation>
    </message>
    <message>
        <source>Image</source>
        <extracomment>Picture: field</extracomment>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Blank clears the slot.</source>
        <extracomment>Picture › Image: help</extracomment>
        <translation>En blanco vacía la ranura.</translation>
    </message>
    <message>
        <source>nothing</source>
        <extracomment>Picture › Image: when blank</extracomment>
        <translation>nada</translation>
    </message>
    <message>
        <source>Slot</source>
        <extracomment>Take off equipment: field</extracomment>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>A picture replaces the one in its slot. Higher slots are in front.</source>
        <extracomment>Picture › Slot: help</extracomment>
        <translation>Una ilustración sustituye a la de su ranura. Las ranuras altas van delante.</translation>
    </message>
    <message>
        <source>Across</source>
        <extracomment>Picture: field</extracomment>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Its centre, from the left.</source>
        <extracomment>Picture › Across: help</extracomment>
        <translation>Su centro, desde la izquierda.</translation>
    </message>
    <message>
        <source>Its centre, from the top.</source>
        <extracomment>Picture › Down: help</extracomment>
        <translation>Su centro, desde arriba.</translation>
    </message>
    <message>
        <source>Change background</source>
        <extracomment>Change background: label</extracomment>
        <translation>Cambiar el fondo</translation>
    </message>
    <message>
        <source>For the rest of the battle.</source>
        <extracomment>Change background: help</extracomment>
        <translation>Para el resto del combate.</translation>
    </message>
    <message>
        <source>Change the background to {background}</source>
        <extracomment>Change background: sentence</extracomment>
        <translation>Cambiar el fondo a {background}</translation>
    </message>
    <message>
        <source>The scenery that replaces the troop&apos;s own.</source>
        <extracomment>Change background › Background: help</extracomment>
        <translation>El paisaje que sustituye al de la tropa.</translation>
    </message>
    <message>
        <source>Starting states</source>
        <extracomment>Hero: field</extracomment>
        <translation>Estados iniciales</translation>
    </message>
    <message>
        <source>It enters each battle with these.</source>
        <extracomment>Hero › Starting states: help</extracomment>
        <translation>Entra en cada combate con estos.</translation>
    </message>
    <message>
        <source>state</source>
        <extracomment>Hero › Starting states: one entry</extracomment>
        <translation>estado</translation>
    </message>
    <message>
        <source>Revivable</source>
        <extracomment>Hero: field</extracomment>
        <translation>Se puede revivir</translation>
    </message>
    <message>
        <source>Off, nothing raises it once it has fallen.</source>
        <extracomment>Hero › Revivable: help</extracomment>
        <translation>Desactivado, nada lo levanta una vez caído.</translation>
    </message>
    <message>
        <source>Commands</source>
        <extracomment>Hero: group</extracomment>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Root menu</source>
        <extracomment>Hero: field</extracomment>
        <translation>Menú principal</translation>
    </message>
    <message>
        <source>What opens on its turn.</source>
        <extracomment>Hero › Root menu: help</extracomment>
        <translation>Lo que se abre en su turno.</translation>
    </message>
    <message>
        <source>As in its class or the rules</source>
        <extracomment>Hero › Root menu: when blank</extracomment>
        <translation>El de su clase o las reglas</translation>
    </message>
    <message>
        <source>Gives it stats and skills by level.</source>
        <extracomment>Hero › Class: help</extracomment>
        <translation>Le da atributos y habilidades por nivel.</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>Hero › Class: when blank</extracomment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Learnt skills</source>
        <extracomment>Hero: field</extracomment>
        <translation>Habilidades aprendidas</translation>
    </message>
    <message>
        <source>Beside those that its class teaches.</source>
        <extracomment>Hero › Learnt skills: help</extracomment>
        <translation>Además de las que enseña su clase.</translation>
    </message>
    <message>
        <source>skill</source>
        <extracomment>Hero › Learnt skills: one entry</extracomment>
        <translation>habilidad</translation>
    </message>
    <message>
        <source>What it wears, unless a party says otherwise.</source>
        <extracomment>Hero › Equipment: help</extracomment>
        <translation>Lo que lleva, salvo que un grupo diga otra cosa.</translation>
    </message>
    <message>
        <source>equipment</source>
        <extracomment>Hero › Equipment: one entry</extracomment>
        <translation>equipo</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>Hero: group</extracomment>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Tags</source>
        <extracomment>Hero: field</extracomment>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Words to group it by. Menus, seals and shared events can select by tag; an export keeps just the tags that they name.</source>
        <extracomment>Hero › Tags: help</extracomment>
        <translation>Palabras para agruparlo. Menús, sellos y eventos comunes pueden elegir por etiqueta; una exportación conserva solo las que estos nombran.</translation>
    </message>
    <message>
        <source>tag</source>
        <extracomment>Hero › Tags: one entry</extracomment>
        <translation>etiqueta</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>Hero: field</extracomment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>For you and your team; players never see it.</source>
        <extracomment>Hero › Note: help</extracomment>
        <translation>Para ti y tu equipo; los jugadores nunca la ven.</translation>
    </message>
    <message>
        <source>Base</source>
        <extracomment>Hero: field</extracomment>
        <translation>Base</translation>
    </message>
    <message>
        <source>The record of the same kind that this one is a variant of.</source>
        <extracomment>Hero › Base: help</extracomment>
        <translation>El registro del mismo tipo del que este es variante.</translation>
    </message>
    <message>
        <source>Overrides</source>
        <extracomment>Hero: field</extracomment>
        <translation>Campos propios</translation>
    </message>
    <message>
        <source>The fields in which a variant differs from its base.</source>
        <extracomment>Hero › Overrides: help</extracomment>
        <translation>Los campos en que una variante difiere de su base.</translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>Hero: field</extracomment>
        <translation>Número</translation>
    </message>
    <message>
        <source>Its number in the tool that it came from.</source>
        <extracomment>Hero › Number: help</extracomment>
        <translation>Su número en la herramienta de la que vino.</translation>
    </message>
    <message>
        <source>Growth</source>
        <extracomment>Class: group</extracomment>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>Top level</source>
        <extracomment>Hero: field</extracomment>
        <translation>Nivel máximo</translation>
    </message>
    <message>
        <source>Heroes grow no further.</source>
        <extracomment>Class › Top level: help</extracomment>
        <translation>Los héroes no crecen más.</translation>
    </message>
    <message>
        <source>Stats by level</source>
        <extracomment>Class: field</extracomment>
        <translation>Atributos por nivel</translation>
    </message>
    <message>
        <source>Added to the hero&apos;s own stats.</source>
        <extracomment>Class › Stats by level: help</extracomment>
        <translation>Se suman a los atributos propios del héroe.</translation>
    </message>
    <message>
        <source>Curve</source>
        <extracomment>Curve: label</extracomment>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Runs from one value at level 1 to another at the top level.</source>
        <extracomment>Curve: help</extracomment>
        <translation>Va de un valor en el nivel 1 a otro en el nivel máximo.</translation>
    </message>
    <message>
        <source>From {first} to {last} with a bend of {bend}</source>
        <extracomment>Curve: sentence</extracomment>
        <translation>De {first} a {last} con curvatura {bend}</translation>
    </message>
    <message>
        <source>First</source>
        <extracomment>Curve: field</extracomment>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>The value that a hero has at level 1.</source>
        <extracomment>Curve › First: help</extracomment>
        <translation>El valor que tiene un héroe en el nivel 1.</translation>
    </message>
    <message>
        <source>Last</source>
        <extracomment>Curve: field</extracomment>
        <translation>Final</translation>
    </message>
    <message>
        <source>The value that a hero has at the class&apos;s top level.</source>
        <extracomment>Curve › Last: help</extracomment>
        <translation>El valor que tiene un héroe en el nivel máximo de la clase.</translation>
    </message>
    <message>
        <source>Bend</source>
        <extracomment>Curve: field</extracomment>
        <translation>Curvatura</translation>
    </message>
    <message>
        <source>0 is a straight line; 1 grows late, and −1 early.</source>
        <extracomment>Curve › Bend: help</extracomment>
        <translation>0 es una recta; 1 crece tarde, y −1 pronto.</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>Table: label</extracomment>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>A value for each level.</source>
        <extracomment>Table: help</extracomment>
        <translation>Un valor para cada nivel.</translation>
    </message>
    <message>
        <source>By level</source>
        <extracomment>Table: sentence</extracomment>
        <translation>Por nivel</translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>Table: field</extracomment>
        <translation>Valores</translation>
    </message>
    <message>
        <source>From level 1. The last holds from there on.</source>
        <extracomment>Table › Values: help</extracomment>
        <translation>Desde el nivel 1. El último vale de ahí en adelante.</translation>
    </message>
    <message>
        <source>level</source>
        <extracomment>Table › Values: one entry</extracomment>
        <translation>nivel</translation>
    </message>
    <message>
        <source>A formula of the level.</source>
        <extracomment>Formula: help</extracomment>
        <translation>Una fórmula del nivel.</translation>
    </message>
    <message>
        <source>Such as 10 + level * 2.</source>
        <extracomment>Formula › Formula: help</extracomment>
        <translation>Como 10 + level * 2.</translation>
    </message>
    <message>
        <source>Experience</source>
        <extracomment>Class: field</extracomment>
        <translation>Experiencia</translation>
    </message>
    <message>
        <source>The total needed to be at each level. Heroes grow no further once it stops rising.</source>
        <extracomment>Class › Experience: help</extracomment>
        <translation>El total necesario para estar en cada nivel. Los héroes no crecen más cuando deja de subir.</translation>
    </message>
    <message>
        <source>Skills by level</source>
        <extracomment>Class: field</extracomment>
        <translation>Habilidades por nivel</translation>
    </message>
    <message>
        <source>Skill lists that show learnt skills list these.</source>
        <extracomment>Class › Skills by level: help</extracomment>
        <translation>Las listas que muestran habilidades aprendidas incluyen estas.</translation>
    </message>
    <message>
        <source>Learning</source>
        <extracomment>Learning: label</extracomment>
        <translation>Aprendizaje</translation>
    </message>
    <message>
        <source>At level {level} learns {skill}</source>
        <extracomment>Learning: sentence</extracomment>
        <translation>A nivel {level} aprende {skill}</translation>
    </message>
    <message>
        <source>The level that teaches it.</source>
        <extracomment>Learning › Level: help</extracomment>
        <translation>El nivel que la enseña.</translation>
    </message>
    <message>
        <source>What heroes of this class know from that level on.</source>
        <extracomment>Learning › Skill: help</extracomment>
        <translation>Lo que saben los héroes de esta clase desde ese nivel.</translation>
    </message>
    <message>
        <source>For heroes who name none.</source>
        <extracomment>Class › Root menu: help</extracomment>
        <translation>Para los héroes que no indican ninguno.</translation>
    </message>
    <message>
        <source>Every hero of the class has these.</source>
        <extracomment>Class › Traits: help</extracomment>
        <translation>Todos los héroes de la clase los tienen.</translation>
    </message>
    <message>
        <source>In the order of the line.</source>
        <extracomment>Party › Heroes: help</extracomment>
        <translation>En el orden de la fila.</translation>
    </message>
    <message>
        <source>hero</source>
        <extracomment>Party › Heroes: one entry</extracomment>
        <translation>héroe</translation>
    </message>
    <message>
        <source>Member</source>
        <extracomment>Member: label</extracomment>
        <translation>Miembro</translation>
    </message>
    <message>
        <source>{hero}</source>
        <extracomment>Member: sentence</extracomment>
        <translation>{hero}</translation>
    </message>
    <message>
        <source>Who fills this place in the party.</source>
        <extracomment>Member › Hero: help</extracomment>
        <translation>Quién ocupa este puesto en el grupo.</translation>
    </message>
    <message>
        <source>0 keeps the hero&apos;s own.</source>
        <extracomment>Member › Level: help</extracomment>
        <translation>0 mantiene el del héroe.</translation>
    </message>
    <message>
        <source>Waits behind the line until it is handed a turn.</source>
        <extracomment>Member › In reserve: help</extracomment>
        <translation>Espera detrás de la fila hasta que le ceden un turno.</translation>
    </message>
    <message>
        <source>Each replaces what the hero wears in that slot.</source>
        <extracomment>Member › Equipment: help</extracomment>
        <translation>Cada pieza sustituye lo que el héroe lleva en esa ranura.</translation>
    </message>
    <message>
        <source>Inventory</source>
        <extracomment>Party: field</extracomment>
        <translation>Inventario</translation>
    </message>
    <message>
        <source>What it carries.</source>
        <extracomment>Party › Inventory: help</extracomment>
        <translation>Lo que lleva.</translation>
    </message>
    <message>
        <source>item</source>
        <extracomment>Party › Inventory: one entry</extracomment>
        <translation>objeto</translation>
    </message>
    <message>
        <source>Stock</source>
        <extracomment>Stock: label</extracomment>
        <translation>Existencias</translation>
    </message>
    <message>
        <source>{count} × {item}</source>
        <extracomment>Stock: sentence</extracomment>
        <translation>{count} × {item}</translation>
    </message>
    <message>
        <source>The number that the party sets out with.</source>
        <extracomment>Stock › Count: help</extracomment>
        <translation>El número con que parte el grupo.</translation>
    </message>
    <message>
        <source>Something that the party carries into battle.</source>
        <extracomment>Stock › Item: help</extracomment>
        <translation>Algo que el grupo lleva al combate.</translation>
    </message>
    <message>
        <source>Money</source>
        <extracomment>Party: field</extracomment>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>What it has to spend.</source>
        <extracomment>Party › Money: help</extracomment>
        <translation>Lo que tiene para gastar.</translation>
    </message>
    <message>
        <source>Before its traits.</source>
        <extracomment>Enemy › Stats: help</extracomment>
        <translation>Antes de sus rasgos.</translation>
    </message>
    <message>
        <source>AI</source>
        <extracomment>Enemy: group</extracomment>
        <translation>IA</translation>
    </message>
    <message>
        <source>AI rules</source>
        <extracomment>Enemy: field</extracomment>
        <translation>Reglas de IA</translation>
    </message>
    <message>
        <source>With no rules it uses its plain attack; with none usable it passes.</source>
        <extracomment>Enemy › AI rules: help</extracomment>
        <translation>Sin reglas usa su ataque básico; si ninguna sirve, pasa.</translation>
    </message>
    <message>
        <source>rule</source>
        <extracomment>Enemy › AI rules: one entry</extracomment>
        <translation>regla</translation>
    </message>
    <message>
        <source>AI rule</source>
        <extracomment>AI rule: label</extracomment>
        <translation>Regla de IA</translation>
    </message>
    <message>
        <source>Use {skill} on {aim} [when {condition}]</source>
        <extracomment>AI rule: sentence</extracomment>
        <translation>Usar {skill} sobre {aim} [cuando {condition}]</translation>
    </message>
    <message>
        <source>The action taken when this rule is drawn. Blank means the plain attack.</source>
        <extracomment>AI rule › Skill: help</extracomment>
        <translation>La acción cuando sale esta regla. En blanco, el ataque básico.</translation>
    </message>
    <message>
        <source>A random aim goes by the rules&apos; target weight. The weakest has the least share of its life.</source>
        <extracomment>AI rule › Aim: help</extracomment>
        <translation>El azar sigue el peso de objetivo de las reglas. El más débil es quien tiene menor parte de su vida.</translation>
    </message>
    <message>
        <source>a random target</source>
        <extracomment>AI rule › Aim: choice</extracomment>
        <translation>un objetivo al azar</translation>
    </message>
    <message>
        <source>the first target</source>
        <extracomment>AI rule › Aim: choice</extracomment>
        <translation>el primer objetivo</translation>
    </message>
    <message>
        <source>the weakest target</source>
        <extracomment>AI rule › Aim: choice</extracomment>
        <translation>el objetivo más débil</translation>
    </message>
    <message>
        <source>the best target</source>
        <extracomment>AI rule › Aim: choice</extracomment>
        <translation>el mejor objetivo</translation>
    </message>
    <message>
        <source>The rule counts only while this holds.</source>
        <extracomment>AI rule › When: help</extracomment>
        <translation>La regla solo cuenta mientras esto se cumple.</translation>
    </message>
    <message>
        <source>Priority</source>
        <extracomment>AI rule: field</extracomment>
        <translation>Prioridad</translation>
    </message>
    <message>
        <source>Only the highest of the usable rules are drawn from.</source>
        <extracomment>AI rule › Priority: help</extracomment>
        <translation>Solo se sortean las más altas de las reglas utilizables.</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>AI rule: field</extracomment>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Its odds among rules of the same priority: 2 is drawn twice as often as 1.</source>
        <extracomment>AI rule › Weight: help</extracomment>
        <translation>Sus opciones entre reglas de igual prioridad: 2 sale el doble que 1.</translation>
    </message>
    <message>
        <source>The candidate, b, with the highest score is the best.</source>
        <extracomment>AI rule › Score: help</extracomment>
        <translation>El candidato, b, con mayor puntuación es el mejor.</translation>
    </message>
    <message>
        <source>Only on</source>
        <extracomment>AI rule: field</extracomment>
        <translation>Solo sobre</translation>
    </message>
    <message>
        <source>A formula about each candidate, b. With none left, the rule is passed over.</source>
        <extracomment>AI rule › Only on: help</extracomment>
        <translation>Una fórmula sobre cada candidato, b. Si no queda ninguno, la regla se omite.</translation>
    </message>
    <message>
        <source>Used in place of the skill.</source>
        <extracomment>AI rule › Item: help</extracomment>
        <translation>Se usa en lugar de la habilidad.</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>Enemy: field</extracomment>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Used in order, and then again. AI rules with a priority above 0 interrupt it.</source>
        <extracomment>Enemy › Rotation: help</extracomment>
        <translation>Se usan en orden, y vuelta a empezar. Las reglas de IA con prioridad mayor que 0 la interrumpen.</translation>
    </message>
    <message>
        <source>entry</source>
        <extracomment>Enemy › Rotation: one entry</extracomment>
        <translation>entrada</translation>
    </message>
    <message>
        <source>Rotation entry</source>
        <extracomment>Rotation entry: label</extracomment>
        <translation>Entrada de rotación</translation>
    </message>
    <message>
        <source>The action taken in its turn. Blank means the plain attack.</source>
        <extracomment>Rotation entry › Skill: help</extracomment>
        <translation>La acción cuando le toca. En blanco, el ataque básico.</translation>
    </message>
    <message>
        <source>Unless this holds, the entry is passed over.</source>
        <extracomment>Rotation entry › When: help</extracomment>
        <translation>Si esto no se cumple, la entrada se omite.</translation>
    </message>
    <message>
        <source>A formula about each candidate, b. With none left, the entry is passed over.</source>
        <extracomment>Rotation entry › Only on: help</extracomment>
        <translation>Una fórmula sobre cada candidato, b. Si no queda ninguno, la entrada se omite.</translation>
    </message>
    <message>
        <source>Keeps its distance</source>
        <extracomment>Enemy: field</extracomment>
        <translation>Guarda la distancia</translation>
    </message>
    <message>
        <source>On a field, how far from its foes it likes to end a turn; 0 closes in.</source>
        <extracomment>Enemy › Keeps its distance: help</extracomment>
        <translation>En un tablero, a qué distancia de sus rivales prefiere acabar el turno; con 0 se acerca.</translation>
    </message>
    <message>
        <source>Phases</source>
        <extracomment>Enemy: group</extracomment>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Each starts once, as its life falls.</source>
        <extracomment>Enemy › Phases: help</extracomment>
        <translation>Cada una empieza una vez, según baja su vida.</translation>
    </message>
    <message>
        <source>phase</source>
        <extracomment>Enemy › Phases: one entry</extracomment>
        <translation>fase</translation>
    </message>
    <message>
        <source>Phase</source>
        <extracomment>Phase: label</extracomment>
        <translation>Fase</translation>
    </message>
    <message>
        <source>The editor&apos;s log shows it when the phase starts. Players never see it.</source>
        <extracomment>Phase › Name: help</extracomment>
        <translation>El historial del editor lo muestra al empezar la fase. Los jugadores nunca lo ven.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <extracomment>Phase: field</extracomment>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>When life is at or below this share.</source>
        <extracomment>Phase › Starts at: help</extracomment>
        <translation>Cuando la vida llega a esta parte o baja de ella.</translation>
    </message>
    <message>
        <source>Holds overkill</source>
        <extracomment>Phase: field</extracomment>
        <translation>Frena el exceso</translation>
    </message>
    <message>
        <source>Life stops at the threshold, so that no hit skips the phase.</source>
        <extracomment>Phase › Holds overkill: help</extracomment>
        <translation>La vida se detiene en el umbral, para que ningún golpe salte la fase.</translation>
    </message>
    <message>
        <source>These run once, as the phase starts.</source>
        <extracomment>Phase › Steps: help</extracomment>
        <translation>Se ejecutan una vez, al empezar la fase.</translation>
    </message>
    <message>
        <source>Replace the rules so far, unless there are none.</source>
        <extracomment>Phase › AI rules: help</extracomment>
        <translation>Sustituyen a las reglas anteriores, salvo que no haya ninguna.</translation>
    </message>
    <message>
        <source>Replaces the rotation so far, unless it is empty.</source>
        <extracomment>Phase › Rotation: help</extracomment>
        <translation>Sustituye a la rotación anterior, salvo que esté vacía.</translation>
    </message>
    <message>
        <source>Held until the next phase.</source>
        <extracomment>Phase › Traits: help</extracomment>
        <translation>Se mantienen hasta la siguiente fase.</translation>
    </message>
    <message>
        <source>Its new look.</source>
        <extracomment>Phase › Sprite: help</extracomment>
        <translation>Su nuevo aspecto.</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <extracomment>Phase › Sprite: when blank</extracomment>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Spoils</source>
        <extracomment>Enemy: group</extracomment>
        <translation>Botín</translation>
    </message>
    <message>
        <source>For each hero who is standing at the victory.</source>
        <extracomment>Enemy › Experience: help</extracomment>
        <translation>Para cada héroe en pie al vencer.</translation>
    </message>
    <message>
        <source>What the party gains at the victory for each of these that fell.</source>
        <extracomment>Enemy › Money: help</extracomment>
        <translation>Lo que gana el grupo al vencer por cada uno de estos que cayó.</translation>
    </message>
    <message>
        <source>Drops</source>
        <extracomment>Enemy: field</extracomment>
        <translation>Recompensas</translation>
    </message>
    <message>
        <source>Items and equipment that the party may win, each by its own chance.</source>
        <extracomment>Enemy › Drops: help</extracomment>
        <translation>Objetos y equipo que el grupo puede ganar, cada uno con su probabilidad.</translation>
    </message>
    <message>
        <source>drop</source>
        <extracomment>Enemy › Drops: one entry</extracomment>
        <translation>recompensa</translation>
    </message>
    <message>
        <source>Drop</source>
        <extracomment>Drop: label</extracomment>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>Drops {item} {chance} percent of the time</source>
        <extracomment>Drop: sentence</extracomment>
        <translation>Suelta {item} el {chance} % de las veces</translation>
    </message>
    <message>
        <source>Added to the inventory.</source>
        <extracomment>Drop › Item: help</extracomment>
        <translation>Se añade al inventario.</translation>
    </message>
    <message>
        <source>no item</source>
        <extracomment>Drop › Item: when blank</extracomment>
        <translation>ningún objeto</translation>
    </message>
    <message>
        <source>Rolled for each fallen enemy.</source>
        <extracomment>Drop › Chance: help</extracomment>
        <translation>Se tira por cada enemigo caído.</translation>
    </message>
    <message>
        <source>Dropped on the same roll.</source>
        <extracomment>Drop › Equipment: help</extracomment>
        <translation>Se suelta con la misma tirada.</translation>
    </message>
    <message>
        <source>Recruit</source>
        <extracomment>Enemy: field</extracomment>
        <translation>Recluta</translation>
    </message>
    <message>
        <source>A hero who joins the party&apos;s reserve.</source>
        <extracomment>Enemy › Recruit: help</extracomment>
        <translation>Un héroe que se une a la reserva del grupo.</translation>
    </message>
    <message>
        <source>Recruit chance</source>
        <extracomment>Enemy: field</extracomment>
        <translation>Probabilidad de reclutar</translation>
    </message>
    <message>
        <source>Use</source>
        <extracomment>Skill: group</extracomment>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Description</source>
        <extracomment>Skill: field</extracomment>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Shown while it is highlighted in a menu.</source>
        <extracomment>Skill › Description: help</extracomment>
        <translation>Se muestra al resaltarlo en un menú.</translation>
    </message>
    <message>
        <source>Description has codes</source>
        <extracomment>Skill: field</extracomment>
        <translation>Descripción con códigos</translation>
    </message>
    <message>
        <source>Braces in the description hold colours, icons and formulas, in which a is the hero.</source>
        <extracomment>Skill › Description has codes: help</extracomment>
        <translation>Las llaves de la descripción llevan colores, iconos y fórmulas, en las que a es el héroe.</translation>
    </message>
    <message>
        <source>Icon</source>
        <extracomment>Skill: field</extracomment>
        <translation>Icono</translation>
    </message>
    <message>
        <source>A small image, or a sheet of them, shown beside its name.</source>
        <extracomment>Skill › Icon: help</extracomment>
        <translation>Una imagen pequeña, o una hoja de ellas, que aparece junto a su nombre.</translation>
    </message>
    <message>
        <source>Icon&apos;s cell</source>
        <extracomment>Skill: field</extracomment>
        <translation>Celda del icono</translation>
    </message>
    <message>
        <source>In a sheet: from 1, left to right and then down.</source>
        <extracomment>Skill › Icon&apos;s cell: help</extracomment>
        <translation>En una hoja: desde 1, de izquierda a derecha y luego hacia abajo.</translation>
    </message>
    <message>
        <source>Targets</source>
        <extracomment>Skill: field</extracomment>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Whom it is used on.</source>
        <extracomment>Skill › Targets: help</extracomment>
        <translation>Sobre quién se usa.</translation>
    </message>
    <message>
        <source>Costs</source>
        <extracomment>Skill: field</extracomment>
        <translation>Costes</translation>
    </message>
    <message>
        <source>Paid once, when it goes off. A skill list may set others.</source>
        <extracomment>Skill › Costs: help</extracomment>
        <translation>Se pagan una vez, al ejecutarse. Una lista de habilidades puede fijar otros.</translation>
    </message>
    <message>
        <source>cost</source>
        <extracomment>Skill › Costs: one entry</extracomment>
        <translation>coste</translation>
    </message>
    <message>
        <source>Cost</source>
        <extracomment>Cost: label</extracomment>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Points from a pool. A cost in life must leave at least 1.</source>
        <extracomment>Pool: help</extracomment>
        <translation>Puntos de un medidor. Un coste en vida debe dejar al menos 1.</translation>
    </message>
    <message>
        <source>{amount} {pool} from {payer}</source>
        <extracomment>Pool: sentence</extracomment>
        <translation>{amount} {pool} de {payer}</translation>
    </message>
    <message>
        <source>The user is a, and the payer b.</source>
        <extracomment>Pool › Amount: help</extracomment>
        <translation>El usuario es a, y quien paga b.</translation>
    </message>
    <message>
        <source>The gauge that the points are taken from, such as SP.</source>
        <extracomment>Pool › Pool: help</extracomment>
        <translation>La barra de la que salen los puntos, como PM.</translation>
    </message>
    <message>
        <source>Paid by</source>
        <extracomment>Pool: field</extracomment>
        <translation>Lo paga</translation>
    </message>
    <message>
        <source>Each pays the whole amount. With nobody there, it cannot be paid.</source>
        <extracomment>Pool › Paid by: help</extracomment>
        <translation>Cada uno paga la cantidad entera. Si no hay nadie, no se puede pagar.</translation>
    </message>
    <message>
        <source>Items from the party&apos;s inventory. Enemies pay none.</source>
        <extracomment>Items: help</extracomment>
        <translation>Objetos del inventario del grupo. Los enemigos no los pagan.</translation>
    </message>
    <message>
        <source>{amount} × {item}</source>
        <extracomment>Items: sentence</extracomment>
        <translation>{amount} × {item}</translation>
    </message>
    <message>
        <source>The number that each use takes from the inventory.</source>
        <extracomment>Items › Count: help</extracomment>
        <translation>El número que cada uso toma del inventario.</translation>
    </message>
    <message>
        <source>What is used up, such as an arrow.</source>
        <extracomment>Items › Item: help</extracomment>
        <translation>Lo que se gasta, como una flecha.</translation>
    </message>
    <message>
        <source>The party&apos;s money. Enemies pay none.</source>
        <extracomment>Money: help</extracomment>
        <translation>El dinero del grupo. Los enemigos no lo pagan.</translation>
    </message>
    <message>
        <source>{amount} money</source>
        <extracomment>Money: sentence</extracomment>
        <translation>{amount} de dinero</translation>
    </message>
    <message>
        <source>The price that the party pays for each use.</source>
        <extracomment>Money › Amount: help</extracomment>
        <translation>El precio que paga el grupo por cada uso.</translation>
    </message>
    <message>
        <source>What it does, in order.</source>
        <extracomment>Skill › Steps: help</extracomment>
        <translation>Lo que hace, en orden.</translation>
    </message>
    <message>
        <source>Hit</source>
        <extracomment>Skill: group</extracomment>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Hit kind</source>
        <extracomment>Skill: field</extracomment>
        <translation>Tipo de golpe</translation>
    </message>
    <message>
        <source>A certain hit is never missed, countered, reflected or covered. A direct one can only be missed.</source>
        <extracomment>Skill › Hit kind: help</extracomment>
        <translation>Un golpe certero nunca falla ni se contraataca, refleja o cubre. Uno directo solo puede fallar.</translation>
    </message>
    <message>
        <source>Physical</source>
        <extracomment>Skill › Hit kind: choice</extracomment>
        <translation>Físico</translation>
    </message>
    <message>
        <source>Magical</source>
        <extracomment>Skill › Hit kind: choice</extracomment>
        <translation>Mágico</translation>
    </message>
    <message>
        <source>Certain</source>
        <extracomment>Skill › Hit kind: choice</extracomment>
        <translation>Certero</translation>
    </message>
    <message>
        <source>Direct</source>
        <extracomment>Skill › Hit kind: choice</extracomment>
        <translation>Directo</translation>
    </message>
    <message>
        <source>The kind of damage that it deals, which weaknesses and resistances go by.</source>
        <extracomment>Skill › Element: help</extracomment>
        <translation>El tipo de daño que inflige, por el que se rigen debilidades y resistencias.</translation>
    </message>
    <message>
        <source>Uses attack traits</source>
        <extracomment>Skill: field</extracomment>
        <translation>Usa rasgos de ataque</translation>
    </message>
    <message>
        <source>Takes the user&apos;s attack element and attack states.</source>
        <extracomment>Skill › Uses attack traits: help</extracomment>
        <translation>Toma el elemento y los estados de ataque del usuario.</translation>
    </message>
    <message>
        <source>Adds attack states</source>
        <extracomment>Skill: field</extracomment>
        <translation>Añade estados de ataque</translation>
    </message>
    <message>
        <source>Off, it takes only the attack element.</source>
        <extracomment>Skill › Adds attack states: help</extracomment>
        <translation>Desactivado, solo toma el elemento de ataque.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>Skill: field</extracomment>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>How often it lands, before the rules add aim and evasion.</source>
        <extracomment>Skill › Accuracy: help</extracomment>
        <translation>Cuántas veces acierta, antes de que las reglas añadan puntería y evasión.</translation>
    </message>
    <message>
        <source>Variance</source>
        <extracomment>Skill: field</extracomment>
        <translation>Variación</translation>
    </message>
    <message>
        <source>How far its amount may stray either way, by the rules&apos; damage stages.</source>
        <extracomment>Skill › Variance: help</extracomment>
        <translation>Cuánto puede desviarse su cantidad, según las etapas de daño de las reglas.</translation>
    </message>
    <message>
        <source>Can be critical</source>
        <extracomment>Skill: field</extracomment>
        <translation>Puede ser crítico</translation>
    </message>
    <message>
        <source>Rolls the rules&apos; critical chance.</source>
        <extracomment>Skill › Can be critical: help</extracomment>
        <translation>Tira la probabilidad de crítico de las reglas.</translation>
    </message>
    <message>
        <source>Timing</source>
        <extracomment>Skill: group</extracomment>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Charge</source>
        <extracomment>Skill: field</extracomment>
        <translation>Carga</translation>
    </message>
    <message>
        <source>The wait before it goes off.</source>
        <extracomment>Skill › Charge: help</extracomment>
        <translation>La espera antes de ejecutarse.</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <extracomment>Skill: field</extracomment>
        <translation>Recarga</translation>
    </message>
    <message>
        <source>The user&apos;s own turns before it can be used again.</source>
        <extracomment>Skill › Cooldown: help</extracomment>
        <translation>Los turnos propios del usuario antes de poder usarse otra vez.</translation>
    </message>
    <message>
        <source>Turn cost</source>
        <extracomment>Skill: field</extracomment>
        <translation>Coste en turnos</translation>
    </message>
    <message>
        <source>0 keeps the turn; 2 also spends the next.</source>
        <extracomment>Skill › Turn cost: help</extracomment>
        <translation>0 conserva el turno; 2 gasta también el siguiente.</translation>
    </message>
    <message>
        <source>Added to the user&apos;s speed when commands are chosen before the round.</source>
        <extracomment>Skill › Priority: help</extracomment>
        <translation>Se suma a la velocidad del usuario cuando los comandos se eligen antes de la ronda.</translation>
    </message>
    <message>
        <source>Usable when</source>
        <extracomment>Skill: field</extracomment>
        <translation>Utilizable cuando</translation>
    </message>
    <message>
        <source>Tested when it is chosen, and again when it goes off.</source>
        <extracomment>Skill › Usable when: help</extracomment>
        <translation>Se comprueba al elegirse y otra vez al ejecutarse.</translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>Skill: field</extracomment>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Shown while that does not hold.</source>
        <extracomment>Skill › Reason: help</extracomment>
        <translation>Se muestra mientras eso no se cumple.</translation>
    </message>
    <message>
        <source>Between fights</source>
        <extracomment>Skill: field</extracomment>
        <translation>Entre combates</translation>
    </message>
    <message>
        <source>Whether a route&apos;s party screen offers it. By default, it must heal, revive, cure, teach or strengthen an ally, have no cooldown, and use up something that lasts.</source>
        <extracomment>Skill › Between fights: help</extracomment>
        <translation>Si lo ofrece la pantalla de grupo de una ruta. Por defecto debe curar, revivir, sanar, enseñar o fortalecer a un aliado, no tener recarga y gastar algo duradero.</translation>
    </message>
    <message>
        <source>If it restores, at a cost</source>
        <extracomment>Skill › Between fights: choice</extracomment>
        <translation>Si restaura, con coste</translation>
    </message>
    <message>
        <source>Always</source>
        <extracomment>Attack element › Only when: when blank</extracomment>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <extracomment>Skill › Between fights: choice</extracomment>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Reach</source>
        <extracomment>Skill: field</extracomment>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>On a field, how far it reaches; 0 is the whole field.</source>
        <extracomment>Skill › Reach: help</extracomment>
        <translation>En un tablero, hasta dónde llega; 0 es todo el tablero.</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>Skill: field</extracomment>
        <translation>Área</translation>
    </message>
    <message>
        <source>On a field, it also takes in targets this near to its aim.</source>
        <extracomment>Skill › Area: help</extracomment>
        <translation>En un tablero, abarca también a los objetivos a esta distancia del blanco.</translation>
    </message>
    <message>
        <source>Needs sight</source>
        <extracomment>Skill: field</extracomment>
        <translation>Necesita visión</translation>
    </message>
    <message>
        <source>On a field, it reaches only cells and battlers that no blocked terrain hides from its user.</source>
        <extracomment>Skill › Needs sight: help</extracomment>
        <translation>En un tablero, solo llega a casillas y combatientes que ningún terreno bloqueado oculte al usuario.</translation>
    </message>
    <message>
        <source>How it is acted out. This takes the place of its Pose steps.</source>
        <extracomment>Skill › Sequence: help</extracomment>
        <translation>Cómo se escenifica. Sustituye a sus pasos de Pose.</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>Menu: field</extracomment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>A hero list differs by hero. A limit menu appears when its pool is full.</source>
        <extracomment>Menu › Kind: help</extracomment>
        <translation>Una lista por héroe varía según el héroe. Un menú de límite aparece con su medidor lleno.</translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>Menu › Kind: choice</extracomment>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Hero list</source>
        <extracomment>Menu › Kind: choice</extracomment>
        <translation>Lista por héroe</translation>
    </message>
    <message>
        <source>Skill list</source>
        <extracomment>Menu › Kind: choice</extracomment>
        <translation>Lista de habilidades</translation>
    </message>
    <message>
        <source>Limit</source>
        <extracomment>Menu › Kind: choice</extracomment>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Entries</source>
        <extracomment>Menu: field</extracomment>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Skills, other menus and commands.</source>
        <extracomment>Menu › Entries: help</extracomment>
        <translation>Habilidades, otros menús y comandos.</translation>
    </message>
    <message>
        <source>Entry</source>
        <extracomment>Entry: label</extracomment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>A skill, at its own cost.</source>
        <extracomment>Skill: help</extracomment>
        <translation>Una habilidad, con su propio coste.</translation>
    </message>
    <message>
        <source>Skill {skill}</source>
        <extracomment>Skill: sentence</extracomment>
        <translation>Habilidad {skill}</translation>
    </message>
    <message>
        <source>What the hero uses on choosing this line.</source>
        <extracomment>Skill › Skill: help</extracomment>
        <translation>Lo que usa el héroe al elegir esta línea.</translation>
    </message>
    <message>
        <source>Opens another menu.</source>
        <extracomment>Menu: help</extracomment>
        <translation>Abre otro menú.</translation>
    </message>
    <message>
        <source>Menu {menu}</source>
        <extracomment>Menu: sentence</extracomment>
        <translation>Menú {menu}</translation>
    </message>
    <message>
        <source>What opens when the player chooses this line.</source>
        <extracomment>Menu › Menu: help</extracomment>
        <translation>Lo que se abre cuando el jugador elige esta línea.</translation>
    </message>
    <message>
        <source>The hero&apos;s plain attack.</source>
        <extracomment>Attack: help</extracomment>
        <translation>El ataque básico del héroe.</translation>
    </message>
    <message>
        <source>Guard</source>
        <extracomment>Guard: label</extracomment>
        <translation>Defenderse</translation>
    </message>
    <message>
        <source>The rules&apos; guard skill.</source>
        <extracomment>Guard: help</extracomment>
        <translation>La habilidad de defensa de las reglas.</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>Move: label</extracomment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Listed only on a field.</source>
        <extracomment>Move: help</extracomment>
        <translation>Solo aparece en un tablero.</translation>
    </message>
    <message>
        <source>End turn</source>
        <extracomment>End turn: label</extracomment>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>The hero does nothing more this turn.</source>
        <extracomment>End turn: help</extracomment>
        <translation>El héroe no hace nada más este turno.</translation>
    </message>
    <message>
        <source>Escape</source>
        <extracomment>Escape: label</extracomment>
        <translation>Huida</translation>
    </message>
    <message>
        <source>The party tries to run.</source>
        <extracomment>Escape: help</extracomment>
        <translation>El grupo intenta huir.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>Nothing: label</extracomment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The line is left out.</source>
        <extracomment>Nothing: help</extracomment>
        <translation>La línea se omite.</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>Menu: field</extracomment>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Each hero may fill a line in differently.</source>
        <extracomment>Menu › Lines: help</extracomment>
        <translation>Cada héroe puede llenar una línea de forma distinta.</translation>
    </message>
    <message>
        <source>line</source>
        <extracomment>Menu › Lines: one entry</extracomment>
        <translation>línea</translation>
    </message>
    <message>
        <source>Line</source>
        <extracomment>Line: label</extracomment>
        <translation>Línea</translation>
    </message>
    <message>
        <source>The line labelled {label} is {others}</source>
        <extracomment>Line: sentence</extracomment>
        <translation>La línea rotulada {label} es {others}</translation>
    </message>
    <message>
        <source>What the line says.</source>
        <extracomment>Line › Label: help</extracomment>
        <translation>Lo que dice la línea.</translation>
    </message>
    <message>
        <source>automatically</source>
        <extracomment>Line › Label: when blank</extracomment>
        <translation>(auto)</translation>
    </message>
    <message>
        <source>For heroes who have no entry of their own.</source>
        <extracomment>Line › Entry: help</extracomment>
        <translation>Para los héroes sin entrada propia.</translation>
    </message>
    <message>
        <source>For each hero</source>
        <extracomment>Line: field</extracomment>
        <translation>Para cada héroe</translation>
    </message>
    <message>
        <source>Heroes for whom the line is something else.</source>
        <extracomment>Line › For each hero: help</extracomment>
        <translation>Héroes para los que la línea es otra cosa.</translation>
    </message>
    <message>
        <source>Hero&apos;s entry</source>
        <extracomment>Hero&apos;s entry: label</extracomment>
        <translation>Entrada del héroe</translation>
    </message>
    <message>
        <source>For {hero} it is {entry}</source>
        <extracomment>Hero&apos;s entry: sentence</extracomment>
        <translation>Para {hero} es {entry}</translation>
    </message>
    <message>
        <source>The one who gets this entry in place of the usual one.</source>
        <extracomment>Hero&apos;s entry › Hero: help</extracomment>
        <translation>Quien recibe esta entrada en lugar de la habitual.</translation>
    </message>
    <message>
        <source>What the line is for that hero.</source>
        <extracomment>Hero&apos;s entry › Entry: help</extracomment>
        <translation>Lo que es la línea para ese héroe.</translation>
    </message>
    <message>
        <source>The gauge that this menu&apos;s costs are taken from, such as SP.</source>
        <extracomment>Menu › Pool: help</extracomment>
        <translation>La barra de la que salen los costes de este menú, como PM.</translation>
    </message>
    <message>
        <source>Each with its cost.</source>
        <extracomment>Menu › Skills: help</extracomment>
        <translation>Cada una con su coste.</translation>
    </message>
    <message>
        <source>Listed skill</source>
        <extracomment>Listed skill: label</extracomment>
        <translation>Habilidad listada</translation>
    </message>
    <message>
        <source>{skill} costs {cost}</source>
        <extracomment>Listed skill: sentence</extracomment>
        <translation>{skill} cuesta {cost}</translation>
    </message>
    <message>
        <source>From the menu&apos;s pool, in place of the skill&apos;s costs. Blank in a limit menu takes the whole pool.</source>
        <extracomment>Listed skill › Cost: help</extracomment>
        <translation>Del medidor del menú, en lugar de los costes de la habilidad. En blanco, un menú de límite gasta todo el medidor.</translation>
    </message>
    <message>
        <source>as usual</source>
        <extracomment>Listed skill › Cost: when blank</extracomment>
        <translation>lo habitual</translation>
    </message>
    <message>
        <source>Other costs</source>
        <extracomment>Listed skill: field</extracomment>
        <translation>Otros costes</translation>
    </message>
    <message>
        <source>These too replace the skill&apos;s own.</source>
        <extracomment>Listed skill › Other costs: help</extracomment>
        <translation>También sustituyen a los de la habilidad.</translation>
    </message>
    <message>
        <source>Only if learnt</source>
        <extracomment>Listed skill: field</extracomment>
        <translation>Solo si se aprendió</translation>
    </message>
    <message>
        <source>Left out for heroes who have not learnt it.</source>
        <extracomment>Listed skill › Only if learnt: help</extracomment>
        <translation>Se omite para los héroes que no la han aprendido.</translation>
    </message>
    <message>
        <source>Lists learnt skills</source>
        <extracomment>Menu: field</extracomment>
        <translation>Lista las aprendidas</translation>
    </message>
    <message>
        <source>Also lists what the hero has learnt with the tag below.</source>
        <extracomment>Menu › Lists learnt skills: help</extracomment>
        <translation>Lista también lo que el héroe ha aprendido con la etiqueta de abajo.</translation>
    </message>
    <message>
        <source>Only learnt skills or items with this tag are listed.</source>
        <extracomment>Menu › Tag: help</extracomment>
        <translation>Solo se listan las habilidades aprendidas u objetos con esta etiqueta.</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>Menu › Tag: when blank</extracomment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Used up</source>
        <extracomment>Item: field</extracomment>
        <translation>Se gasta</translation>
    </message>
    <message>
        <source>Each use takes one from the inventory.</source>
        <extracomment>Item › Used up: help</extracomment>
        <translation>Cada uso toma uno del inventario.</translation>
    </message>
    <message>
        <source>Usable in battle</source>
        <extracomment>Item: field</extracomment>
        <translation>Utilizable en combate</translation>
    </message>
    <message>
        <source>Off for loot and ingredients, which menus do not list.</source>
        <extracomment>Item › Usable in battle: help</extracomment>
        <translation>Desactivado para botín e ingredientes, que los menús no listan.</translation>
    </message>
    <message>
        <source>A hero wears one thing in each slot.</source>
        <extracomment>Equipment › Slot: help</extracomment>
        <translation>Un héroe lleva una cosa en cada ranura.</translation>
    </message>
    <message>
        <source>Added to the wearer&apos;s.</source>
        <extracomment>Equipment › Stats: help</extracomment>
        <translation>Se suman a los del portador.</translation>
    </message>
    <message>
        <source>The wearer has these.</source>
        <extracomment>Equipment › Traits: help</extracomment>
        <translation>El portador los tiene.</translation>
    </message>
    <message>
        <source>Who may equip it</source>
        <extracomment>Equipment: group</extracomment>
        <translation>Quién puede equiparlo</translation>
    </message>
    <message>
        <source>So may every hero of these.</source>
        <extracomment>Equipment › Classes: help</extracomment>
        <translation>También puede todo héroe de estas.</translation>
    </message>
    <message>
        <source>class</source>
        <extracomment>Equipment › Classes: one entry</extracomment>
        <translation>clase</translation>
    </message>
    <message>
        <source>Effect</source>
        <extracomment>State: group</extracomment>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Counted in</source>
        <extracomment>State: field</extracomment>
        <translation>Se cuenta en</translation>
    </message>
    <message>
        <source>The clock that it runs out on. To end it as the holder&apos;s next turn begins, count the starts of own turns.</source>
        <extracomment>State › Counted in: help</extracomment>
        <translation>El reloj con que se agota. Para que acabe al empezar el próximo turno del portador, cuenta inicios de turno propio.</translation>
    </message>
    <message>
        <source>Own turns</source>
        <extracomment>State › Counted in: choice</extracomment>
        <translation>Turnos propios</translation>
    </message>
    <message>
        <source>Starts of own turns</source>
        <extracomment>State › Counted in: choice</extracomment>
        <translation>Inicios de turno propio</translation>
    </message>
    <message>
        <source>Battle turns</source>
        <extracomment>State › Counted in: choice</extracomment>
        <translation>Turnos de combate</translation>
    </message>
    <message>
        <source>Until removed</source>
        <extracomment>State › Counted in: choice</extracomment>
        <translation>Hasta que se quite</translation>
    </message>
    <message>
        <source>How many turns or frames it lasts. In a formula, a is the holder and b the one who gave it.</source>
        <extracomment>State › Duration: help</extracomment>
        <translation>Cuántos turnos o fotogramas dura. En una fórmula, a es el portador y b quien se lo dio.</translation>
    </message>
    <message>
        <source>Restriction</source>
        <extracomment>State: field</extracomment>
        <translation>Restricción</translation>
    </message>
    <message>
        <source>Takes the holder&apos;s turns out of its hands.</source>
        <extracomment>State › Restriction: help</extracomment>
        <translation>Quita al portador el control de sus turnos.</translation>
    </message>
    <message>
        <source>Attacks a foe</source>
        <extracomment>State › Restriction: choice</extracomment>
        <translation>Ataca a un rival</translation>
    </message>
    <message>
        <source>Attacks anyone</source>
        <extracomment>State › Restriction: choice</extracomment>
        <translation>Ataca a cualquiera</translation>
    </message>
    <message>
        <source>Fights for the other side</source>
        <extracomment>State › Restriction: choice</extracomment>
        <translation>Lucha por el otro bando</translation>
    </message>
    <message>
        <source>Cannot act</source>
        <extracomment>State › Restriction: choice</extracomment>
        <translation>No puede actuar</translation>
    </message>
    <message>
        <source>The holder has these while it lasts. Their formulas may read stacks.</source>
        <extracomment>State › Traits: help</extracomment>
        <translation>El portador los tiene mientras dura. Sus fórmulas pueden leer stacks.</translation>
    </message>
    <message>
        <source>Ticks when</source>
        <extracomment>State: field</extracomment>
        <translation>Actúa cuando</translation>
    </message>
    <message>
        <source>When the steps below run.</source>
        <extracomment>State › Ticks when: help</extracomment>
        <translation>Cuándo se ejecutan los pasos de abajo.</translation>
    </message>
    <message>
        <source>A battle turn ends</source>
        <extracomment>State › Ticks when: choice</extracomment>
        <translation>Termina un turno de combate</translation>
    </message>
    <message>
        <source>Its holder&apos;s turn starts</source>
        <extracomment>State › Ticks when: choice</extracomment>
        <translation>Empieza el turno del portador</translation>
    </message>
    <message>
        <source>Its holder&apos;s turn ends</source>
        <extracomment>State › Ticks when: choice</extracomment>
        <translation>Termina el turno del portador</translation>
    </message>
    <message>
        <source>On each tick</source>
        <extracomment>State: field</extracomment>
        <translation>Cada vez que actúa</translation>
    </message>
    <message>
        <source>The holder is both the user and the target.</source>
        <extracomment>State › On each tick: help</extracomment>
        <translation>El portador es a la vez usuario y objetivo.</translation>
    </message>
    <message>
        <source>On expiry</source>
        <extracomment>State: field</extracomment>
        <translation>Al expirar</translation>
    </message>
    <message>
        <source>Only when its time runs out.</source>
        <extracomment>State › On expiry: help</extracomment>
        <translation>Solo cuando se agota su tiempo.</translation>
    </message>
    <message>
        <source>Lasting</source>
        <extracomment>State: group</extracomment>
        <translation>Permanencia</translation>
    </message>
    <message>
        <source>Applied again, it</source>
        <extracomment>State: field</extracomment>
        <translation>Si se repite</translation>
    </message>
    <message>
        <source>Refreshing and stacking keep the longer of the two times. Starting again takes the new one, even if it is shorter.</source>
        <extracomment>State › Applied again, it: help</extracomment>
        <translation>Renovar y acumular conservan el tiempo mayor. Empezar de nuevo toma el nuevo, aunque sea menor.</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <extracomment>State › Applied again, it: choice</extracomment>
        <translation>Se renueva</translation>
    </message>
    <message>
        <source>Is ignored</source>
        <extracomment>State › Applied again, it: choice</extracomment>
        <translation>Se ignora</translation>
    </message>
    <message>
        <source>Starts again</source>
        <extracomment>State › Applied again, it: choice</extracomment>
        <translation>Empieza de nuevo</translation>
    </message>
    <message>
        <source>Most stacks</source>
        <extracomment>State: field</extracomment>
        <translation>Acumulación máxima</translation>
    </message>
    <message>
        <source>Further ones only refresh it.</source>
        <extracomment>State › Most stacks: help</extracomment>
        <translation>Los demás solo lo renuevan.</translation>
    </message>
    <message>
        <source>Ends on damage</source>
        <extracomment>State: field</extracomment>
        <translation>Termina con daño</translation>
    </message>
    <message>
        <source>The chance, each time that the holder loses life to a hit.</source>
        <extracomment>State › Ends on damage: help</extracomment>
        <translation>La probabilidad, cada vez que el portador pierde vida por un golpe.</translation>
    </message>
    <message>
        <source>Ends on restriction</source>
        <extracomment>State: field</extracomment>
        <translation>Termina con restricción</translation>
    </message>
    <message>
        <source>Ends when another state restricts the holder.</source>
        <extracomment>State › Ends on restriction: help</extracomment>
        <translation>Termina cuando otro estado restringe al portador.</translation>
    </message>
    <message>
        <source>Survives a fall</source>
        <extracomment>State: field</extracomment>
        <translation>Sobrevive a la caída</translation>
    </message>
    <message>
        <source>Other states end when the holder falls.</source>
        <extracomment>State › Survives a fall: help</extracomment>
        <translation>Los demás estados terminan cuando cae el portador.</translation>
    </message>
    <message>
        <source>Lasts after the battle</source>
        <extracomment>State: field</extracomment>
        <translation>Dura tras el combate</translation>
    </message>
    <message>
        <source>The party takes it along, with its stacks and the time that it has left.</source>
        <extracomment>State › Lasts after the battle: help</extracomment>
        <translation>El grupo se lo lleva, con su acumulación y el tiempo que le queda.</translation>
    </message>
    <message>
        <source>What a player reads on inspecting its holder, who is a in braces.</source>
        <extracomment>State › Description: help</extracomment>
        <translation>Lo que lee el jugador al examinar al portador, que es a entre llaves.</translation>
    </message>
    <message>
        <source>Told from its traits</source>
        <extracomment>State › Description: when blank</extracomment>
        <translation>Se deduce de sus rasgos</translation>
    </message>
    <message>
        <source>Aura</source>
        <extracomment>State: field</extracomment>
        <translation>Aura</translation>
    </message>
    <message>
        <source>How the stage shows it. With none, players are never told of it.</source>
        <extracomment>State › Aura: help</extracomment>
        <translation>Cómo lo muestra el escenario. Sin nada, los jugadores nunca saben de él.</translation>
    </message>
    <message>
        <source>Orbiting particles</source>
        <extracomment>State › Aura: choice</extracomment>
        <translation>Partículas en órbita</translation>
    </message>
    <message>
        <source>Glow</source>
        <extracomment>State › Aura: choice</extracomment>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>Countdown</source>
        <extracomment>State › Aura: choice</extracomment>
        <translation>Cuenta atrás</translation>
    </message>
    <message>
        <source>Tints its aura, and the badge that stands in for an icon.</source>
        <extracomment>State › Colour: help</extracomment>
        <translation>Tiñe su aura y la insignia que hace de icono.</translation>
    </message>
    <message>
        <source>Holder&apos;s tint</source>
        <extracomment>State: field</extracomment>
        <translation>Tinte del portador</translation>
    </message>
    <message>
        <source>Laid over its holder. A see-through colour is gentler.</source>
        <extracomment>State › Holder&apos;s tint: help</extracomment>
        <translation>Se superpone al portador. Un color translúcido es más suave.</translation>
    </message>
    <message>
        <source>Holder&apos;s size</source>
        <extracomment>State: field</extracomment>
        <translation>Tamaño del portador</translation>
    </message>
    <message>
        <source>50 is half its usual size.</source>
        <extracomment>State › Holder&apos;s size: help</extracomment>
        <translation>50 es la mitad de su tamaño habitual.</translation>
    </message>
    <message>
        <source>Holder&apos;s sprite</source>
        <extracomment>State: field</extracomment>
        <translation>Sprite del portador</translation>
    </message>
    <message>
        <source>Takes the place of its holder&apos;s own, as for a frog.</source>
        <extracomment>State › Holder&apos;s sprite: help</extracomment>
        <translation>Sustituye al del portador, como para una rana.</translation>
    </message>
    <message>
        <source>Its own</source>
        <extracomment>State › Holder&apos;s sprite: when blank</extracomment>
        <translation>El suyo</translation>
    </message>
    <message>
        <source>Holder&apos;s pose</source>
        <extracomment>State: field</extracomment>
        <translation>Pose del portador</translation>
    </message>
    <message>
        <source>What its holder rests in, if its sheet has that pose.</source>
        <extracomment>State › Holder&apos;s pose: help</extracomment>
        <translation>En la que reposa el portador, si su hoja la tiene.</translation>
    </message>
    <message>
        <source>Idle</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>Reposo</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>En guardia</translation>
    </message>
    <message>
        <source>Lunge</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>Embestida</translation>
    </message>
    <message>
        <source>Cast</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>Conjuro</translation>
    </message>
    <message>
        <source>Recoil</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Jump</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Cheer</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>Celebración</translation>
    </message>
    <message>
        <source>Weary</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>One of your own</source>
        <extracomment>State › Holder&apos;s pose: choice</extracomment>
        <translation>Una propia</translation>
    </message>
    <message>
        <source>Pose&apos;s name</source>
        <extracomment>State: field</extracomment>
        <translation>Nombre de la pose</translation>
    </message>
    <message>
        <source>As it is named among the poses of a sheet.</source>
        <extracomment>State › Pose&apos;s name: help</extracomment>
        <translation>Como se llama entre las poses de una hoja.</translation>
    </message>
    <message>
        <source>On entering</source>
        <extracomment>Hazard: field</extracomment>
        <translation>Al entrar</translation>
    </message>
    <message>
        <source>For each of its cells that a battler walks or is pushed into. That battler is both the user and the target.</source>
        <extracomment>Hazard › On entering: help</extracomment>
        <translation>Por cada casilla suya en que un combatiente entra o es empujado. Ese combatiente es usuario y objetivo.</translation>
    </message>
    <message>
        <source>On ending a turn</source>
        <extracomment>Hazard: field</extracomment>
        <translation>Al terminar un turno</translation>
    </message>
    <message>
        <source>When a battler&apos;s own turn ends on it. That battler is both the user and the target.</source>
        <extracomment>Hazard › On ending a turn: help</extracomment>
        <translation>Cuando el turno propio de un combatiente acaba sobre él. Ese combatiente es usuario y objetivo.</translation>
    </message>
    <message>
        <source>Only when</source>
        <extracomment>Attack element: field</extracomment>
        <translation>Solo cuando</translation>
    </message>
    <message>
        <source>For sparing some battlers, such as those who fly.</source>
        <extracomment>Hazard › Only when: help</extracomment>
        <translation>Para librar a algunos combatientes, como los que vuelan.</translation>
    </message>
    <message>
        <source>Enemies and bots</source>
        <extracomment>Hazard: field</extracomment>
        <translation>Enemigos y bots</translation>
    </message>
    <message>
        <source>How they walk. They cross a hazard that they avoid only if the way round is much longer.</source>
        <extracomment>Hazard › Enemies and bots: help</extracomment>
        <translation>Cómo caminan. Solo cruzan un peligro que evitan si el rodeo es mucho más largo.</translation>
    </message>
    <message>
        <source>Avoid it</source>
        <extracomment>Hazard › Enemies and bots: choice</extracomment>
        <translation>Lo evitan</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <extracomment>Hazard › Enemies and bots: choice</extracomment>
        <translation>Lo ignoran</translation>
    </message>
    <message>
        <source>Seek it when hurt</source>
        <extracomment>Hazard › Enemies and bots: choice</extracomment>
        <translation>Lo buscan si están heridos</translation>
    </message>
    <message>
        <source>The tint of its cells.</source>
        <extracomment>Hazard › Colour: help</extracomment>
        <translation>El tinte de sus casillas.</translation>
    </message>
    <message>
        <source>Drawn on each of its cells.</source>
        <extracomment>Hazard › Image: help</extracomment>
        <translation>Se dibuja en cada una de sus casillas.</translation>
    </message>
    <message>
        <source>Marks in its colour</source>
        <extracomment>Hazard › Image: when blank</extracomment>
        <translation>Marcas de su color</translation>
    </message>
    <message>
        <source>Formation</source>
        <extracomment>Troop: group</extracomment>
        <translation>Formación</translation>
    </message>
    <message>
        <source>Who the party meets.</source>
        <extracomment>Troop › Enemies: help</extracomment>
        <translation>Con quién se encuentra el grupo.</translation>
    </message>
    <message>
        <source>enemy</source>
        <extracomment>Troop › Enemies: one entry</extracomment>
        <translation>enemigo</translation>
    </message>
    <message>
        <source>{enemy}</source>
        <extracomment>Member: sentence</extracomment>
        <translation>{enemy}</translation>
    </message>
    <message>
        <source>Who stands in this place. A troop may hold several of one kind.</source>
        <extracomment>Member › Enemy: help</extracomment>
        <translation>Quién ocupa este puesto. Una tropa puede tener varios de un tipo.</translation>
    </message>
    <message>
        <source>Where its feet stand, from the left of the stage.</source>
        <extracomment>Member › Across: help</extracomment>
        <translation>Dónde pisa, desde la izquierda del escenario.</translation>
    </message>
    <message>
        <source>Where its feet stand, from the top of the stage.</source>
        <extracomment>Member › Down: help</extracomment>
        <translation>Dónde pisa, desde lo alto del escenario.</translation>
    </message>
    <message>
        <source>Flipped</source>
        <extracomment>Member: field</extracomment>
        <translation>Volteado</translation>
    </message>
    <message>
        <source>Faces the other way.</source>
        <extracomment>Member › Flipped: help</extracomment>
        <translation>Mira al otro lado.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <extracomment>Member: field</extracomment>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Out of the fight until a step reveals it.</source>
        <extracomment>Member › Hidden: help</extracomment>
        <translation>No lucha hasta que un paso lo revela.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <extracomment>Member: field</extracomment>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Takes no turns, and need not fall for victory.</source>
        <extracomment>Member › Obstacle: help</extracomment>
        <translation>No tiene turnos, y no hace falta que caiga para vencer.</translation>
    </message>
    <message>
        <source>Shields</source>
        <extracomment>Member: field</extracomment>
        <translation>Protege a</translation>
    </message>
    <message>
        <source>Heroes cannot target these enemies while it stands.</source>
        <extracomment>Member › Shields: help</extracomment>
        <translation>Los héroes no pueden apuntar a estos enemigos mientras siga en pie.</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>Member: field</extracomment>
        <translation>Columna</translation>
    </message>
    <message>
        <source>On a field, from 1 at the left; 0 takes a free cell.</source>
        <extracomment>Member › Column: help</extracomment>
        <translation>En un tablero, desde 1 a la izquierda; 0 toma una casilla libre.</translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>Member: field</extracomment>
        <translation>Fila</translation>
    </message>
    <message>
        <source>On a field, from 1 at the top; 0 takes a free cell.</source>
        <extracomment>Member › Row: help</extracomment>
        <translation>En un tablero, desde 1 arriba; 0 toma una casilla libre.</translation>
    </message>
    <message>
        <source>Where it is fought.</source>
        <extracomment>Troop › Background: help</extracomment>
        <translation>Dónde se combate.</translation>
    </message>
    <message>
        <source>Plays from the start of the battle.</source>
        <extracomment>Troop › Music: help</extracomment>
        <translation>Suena desde el inicio del combate.</translation>
    </message>
    <message>
        <source>As in the settings</source>
        <extracomment>Troop › Music: when blank</extracomment>
        <translation>Según la configuración</translation>
    </message>
    <message>
        <source>A layout for this fight alone, such as one with a boss&apos;s bar.</source>
        <extracomment>Troop › Screen: help</extracomment>
        <translation>Una disposición solo para este combate, como una con barra de jefe.</translation>
    </message>
    <message>
        <source>Windows and text for this fight alone.</source>
        <extracomment>Troop › Skin: help</extracomment>
        <translation>Ventanas y texto solo para este combate.</translation>
    </message>
    <message>
        <source>Test party</source>
        <extracomment>Troop: field</extracomment>
        <translation>Grupo de prueba</translation>
    </message>
    <message>
        <source>Who fights it in the preview and in simulations.</source>
        <extracomment>Troop › Test party: help</extracomment>
        <translation>Quién lo combate en la vista previa y las simulaciones.</translation>
    </message>
    <message>
        <source>The first party</source>
        <extracomment>Troop › Test party: when blank</extracomment>
        <translation>El primer grupo</translation>
    </message>
    <message>
        <source>For a fight with its own turn system or arithmetic.</source>
        <extracomment>Troop › Rules: help</extracomment>
        <translation>Para un combate con su propio sistema de turnos o aritmética.</translation>
    </message>
    <message>
        <source>The first rules</source>
        <extracomment>Troop › Rules: when blank</extracomment>
        <translation>Las primeras reglas</translation>
    </message>
    <message>
        <source>Opening</source>
        <extracomment>Troop: field</extracomment>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>The heroes get a head start when pre-emptive, and the enemies in an ambush.</source>
        <extracomment>Troop › Opening: help</extracomment>
        <translation>Los héroes tienen ventaja en un ataque por sorpresa, y los enemigos en una emboscada.</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>Troop › Opening: choice</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Pre-emptive</source>
        <extracomment>Troop › Opening: choice</extracomment>
        <translation>Por sorpresa</translation>
    </message>
    <message>
        <source>Ambush</source>
        <extracomment>Troop › Opening: choice</extracomment>
        <translation>Emboscada</translation>
    </message>
    <message>
        <source>Events</source>
        <extracomment>Troop: group</extracomment>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>When several are due, they run from the top.</source>
        <extracomment>Troop › Events: help</extracomment>
        <translation>Cuando coinciden varios, se ejecutan desde arriba.</translation>
    </message>
    <message>
        <source>event</source>
        <extracomment>Troop › Events: one entry</extracomment>
        <translation>evento</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>Event: label</extracomment>
        <translation>Evento</translation>
    </message>
    <message>
        <source>For you, and for the log.</source>
        <extracomment>Event › Name: help</extracomment>
        <translation>Para ti y para el historial.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <extracomment>Trigger: label</extracomment>
        <translation>Activador</translation>
    </message>
    <message>
        <source>Battle starts</source>
        <extracomment>Battle starts: label</extracomment>
        <translation>Empieza el combate</translation>
    </message>
    <message>
        <source>Before anyone acts, on turn 0.</source>
        <extracomment>Battle starts: help</extracomment>
        <translation>Antes de que nadie actúe, en el turno 0.</translation>
    </message>
    <message>
        <source>Turn starts</source>
        <extracomment>Turn starts: label</extracomment>
        <translation>Empieza un turno</translation>
    </message>
    <message>
        <source>On one battle turn, or on every so many from it.</source>
        <extracomment>Turn starts: help</extracomment>
        <translation>En un turno de combate, o cada tantos a partir de él.</translation>
    </message>
    <message>
        <source>turn {turn} starts</source>
        <extracomment>Turn starts: sentence</extracomment>
        <translation>empieza el turno {turn}</translation>
    </message>
    <message>
        <source>The first battle turn that it runs on.</source>
        <extracomment>Turn starts › Turn: help</extracomment>
        <translation>El primer turno de combate en que se ejecuta.</translation>
    </message>
    <message>
        <source>The turns between repeats; 0 for none. An event that runs once does not repeat.</source>
        <extracomment>Turn starts › Every: help</extracomment>
        <translation>Los turnos entre repeticiones; 0 para ninguna. Un evento que se ejecuta una vez no se repite.</translation>
    </message>
    <message>
        <source>Turn ends</source>
        <extracomment>Turn ends: label</extracomment>
        <translation>Termina un turno</translation>
    </message>
    <message>
        <source>turn {turn} ends</source>
        <extracomment>Turn ends: sentence</extracomment>
        <translation>termina el turno {turn}</translation>
    </message>
    <message>
        <source>Clock time</source>
        <extracomment>Clock time: label</extracomment>
        <translation>Tiempo de reloj</translation>
    </message>
    <message>
        <source>The clock stands still during actions and messages.</source>
        <extracomment>Clock time: help</extracomment>
        <translation>El reloj se detiene durante acciones y mensajes.</translation>
    </message>
    <message>
        <source>the clock reaches {seconds} second(s)</source>
        <extracomment>Clock time: sentence</extracomment>
        <translation>el reloj llega a {seconds} segundo(s)</translation>
    </message>
    <message>
        <source>From the start of the battle.</source>
        <extracomment>Clock time › Time: help</extracomment>
        <translation>Desde el inicio del combate.</translation>
    </message>
    <message>
        <source>When a running timer counts down to a time.</source>
        <extracomment>Timer: help</extracomment>
        <translation>Cuando un temporizador en marcha llega a un tiempo.</translation>
    </message>
    <message>
        <source>{timer} reaches {seconds} second(s)</source>
        <extracomment>Timer: sentence</extracomment>
        <translation>{timer} llega a {seconds} segundo(s)</translation>
    </message>
    <message>
        <source>The seconds still on the timer when the event runs.</source>
        <extracomment>Timer › Time: help</extracomment>
        <translation>Los segundos que le quedan al temporizador cuando se ejecuta el evento.</translation>
    </message>
    <message>
        <source>Before an action</source>
        <extracomment>Before an action: label</extracomment>
        <translation>Antes de una acción</translation>
    </message>
    <message>
        <source>The actor is the event&apos;s user, and its first target the event&apos;s.</source>
        <extracomment>Before an action: help</extracomment>
        <translation>Quien actúa es el usuario del evento, y su primer objetivo, el del evento.</translation>
    </message>
    <message>
        <source>{who} is about to use {skill}</source>
        <extracomment>Before an action: sentence</extracomment>
        <translation>{who} va a usar {skill}</translation>
    </message>
    <message>
        <source>An action by any one of these battlers sets it off.</source>
        <extracomment>Before an action › Who: help</extracomment>
        <translation>Lo activa una acción de cualquiera de estos combatientes.</translation>
    </message>
    <message>
        <source>Only this one sets it off. Blank means any action.</source>
        <extracomment>Before an action › Skill: help</extracomment>
        <translation>Solo esta lo activa. En blanco, cualquier acción.</translation>
    </message>
    <message>
        <source>anything</source>
        <extracomment>Before an action › Skill: when blank</extracomment>
        <translation>algo</translation>
    </message>
    <message>
        <source>After an action</source>
        <extracomment>After an action: label</extracomment>
        <translation>Tras una acción</translation>
    </message>
    <message>
        <source>{who} has used {skill}</source>
        <extracomment>After an action: sentence</extracomment>
        <translation>{who} ha usado {skill}</translation>
    </message>
    <message>
        <source>HP threshold</source>
        <extracomment>HP threshold: label</extracomment>
        <translation>Umbral de vida</translation>
    </message>
    <message>
        <source>When a battler is that low, or a whole group. It, or the first of them, is the event&apos;s user and target.</source>
        <extracomment>HP threshold: help</extracomment>
        <translation>Cuando un combatiente, o todo un conjunto, baja hasta ahí. Él, o el primero de ellos, es usuario y objetivo del evento.</translation>
    </message>
    <message>
        <source>{who} is at or below {percent} percent life</source>
        <extracomment>HP threshold: sentence</extracomment>
        <translation>{who} tiene como mucho el {percent} % de vida</translation>
    </message>
    <message>
        <source>The battlers whose life is watched.</source>
        <extracomment>HP threshold › Who: help</extracomment>
        <translation>Los combatientes cuya vida se vigila.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>HP threshold: field</extracomment>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>A share of the battler&apos;s full life. Being exactly at it counts.</source>
        <extracomment>HP threshold › Threshold: help</extracomment>
        <translation>Una parte de la vida total del combatiente. Estar justo en ella cuenta.</translation>
    </message>
    <message>
        <source>A fall</source>
        <extracomment>A fall: label</extracomment>
        <translation>Una caída</translation>
    </message>
    <message>
        <source>When a battler falls, or the last of a group. It is the event&apos;s user and target.</source>
        <extracomment>A fall: help</extracomment>
        <translation>Cuando cae un combatiente, o el último de un conjunto. Es usuario y objetivo del evento.</translation>
    </message>
    <message>
        <source>{who} falls</source>
        <extracomment>A fall: sentence</extracomment>
        <translation>cae {who}</translation>
    </message>
    <message>
        <source>The battlers who are watched for running out of life.</source>
        <extracomment>A fall › Who: help</extracomment>
        <translation>Los combatientes a los que se vigila por si se quedan sin vida.</translation>
    </message>
    <message>
        <source>A switch</source>
        <extracomment>A switch: label</extracomment>
        <translation>Un interruptor</translation>
    </message>
    <message>
        <source>While a switch is on.</source>
        <extracomment>A switch: help</extracomment>
        <translation>Mientras un interruptor está activado.</translation>
    </message>
    <message>
        <source>{variable} is on</source>
        <extracomment>A switch: sentence</extracomment>
        <translation>{variable} está activado</translation>
    </message>
    <message>
        <source>If each battler has one, anyone&apos;s.</source>
        <extracomment>A switch › Switch: help</extracomment>
        <translation>Si cada combatiente tiene uno, el de cualquiera.</translation>
    </message>
    <message>
        <source>A formula</source>
        <extracomment>A formula: label</extracomment>
        <translation>Una fórmula</translation>
    </message>
    <message>
        <source>Tested after each action, event and turn.</source>
        <extracomment>A formula: help</extracomment>
        <translation>Se comprueba tras cada acción, evento y turno.</translation>
    </message>
    <message>
        <source>{formula} holds</source>
        <extracomment>A formula: sentence</extracomment>
        <translation>se cumple {formula}</translation>
    </message>
    <message>
        <source>Such as alive(enemies) == 1.</source>
        <extracomment>A formula › Formula: help</extracomment>
        <translation>Como alive(enemies) == 1.</translation>
    </message>
    <message>
        <source>Battle ends</source>
        <extracomment>Battle ends: label</extracomment>
        <translation>Termina el combate</translation>
    </message>
    <message>
        <source>Before the spoils.</source>
        <extracomment>Battle ends: help</extracomment>
        <translation>Antes del botín.</translation>
    </message>
    <message>
        <source>the battle ends in {ends_in}</source>
        <extracomment>Battle ends: sentence</extracomment>
        <translation>el combate termina en {ends_in}</translation>
    </message>
    <message>
        <source>Ends in</source>
        <extracomment>Battle ends: field</extracomment>
        <translation>Termina en</translation>
    </message>
    <message>
        <source>Defeat includes a story loss.</source>
        <extracomment>Battle ends › Ends in: help</extracomment>
        <translation>La derrota incluye la de guion.</translation>
    </message>
    <message>
        <source>any way</source>
        <extracomment>Battle ends › Ends in: choice</extracomment>
        <translation>lo que sea</translation>
    </message>
    <message>
        <source>How often</source>
        <extracomment>Event: field</extracomment>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>For a threshold, a switch or a formula, every time means each time that it comes true, for each battler.</source>
        <extracomment>Event › How often: help</extracomment>
        <translation>Para un umbral, interruptor o fórmula, cada vez significa cada vez que pasa a cumplirse, por combatiente.</translation>
    </message>
    <message>
        <source>once</source>
        <extracomment>Event › How often: choice</extracomment>
        <translation>una vez</translation>
    </message>
    <message>
        <source>once a turn</source>
        <extracomment>Event › How often: choice</extracomment>
        <translation>una vez por turno</translation>
    </message>
    <message>
        <source>every time</source>
        <extracomment>Event › How often: choice</extracomment>
        <translation>cada vez</translation>
    </message>
    <message>
        <source>Ending</source>
        <extracomment>Troop: group</extracomment>
        <translation>Final</translation>
    </message>
    <message>
        <source>Can escape</source>
        <extracomment>Troop: field</extracomment>
        <translation>Se puede huir</translation>
    </message>
    <message>
        <source>The party may try to run.</source>
        <extracomment>Troop › Can escape: help</extracomment>
        <translation>El grupo puede intentar huir.</translation>
    </message>
    <message>
        <source>Story loss</source>
        <extracomment>Troop: field</extracomment>
        <translation>Derrota de guion</translation>
    </message>
    <message>
        <source>Defeat is not game over: play goes on from it.</source>
        <extracomment>Troop › Story loss: help</extracomment>
        <translation>La derrota no es el fin de la partida: el juego sigue.</translation>
    </message>
    <message>
        <source>Timers</source>
        <extracomment>Troop: field</extracomment>
        <translation>Temporizadores</translation>
    </message>
    <message>
        <source>Started with the battle.</source>
        <extracomment>Troop › Timers: help</extracomment>
        <translation>Se inician con el combate.</translation>
    </message>
    <message>
        <source>timer</source>
        <extracomment>Troop › Timers: one entry</extracomment>
        <translation>temporizador</translation>
    </message>
    <message>
        <source>A variable that holds a timer. One that is running already goes on.</source>
        <extracomment>Timer › Timer: help</extracomment>
        <translation>Una variable que guarda un temporizador. Si ya está en marcha, continúa.</translation>
    </message>
    <message>
        <source>What it counts down from.</source>
        <extracomment>Timer › Time: help</extracomment>
        <translation>Desde dónde cuenta atrás.</translation>
    </message>
    <message>
        <source>Other endings</source>
        <extracomment>Troop: field</extracomment>
        <translation>Otros finales</translation>
    </message>
    <message>
        <source>Tested, from the top, before a side&apos;s fall.</source>
        <extracomment>Troop › Other endings: help</extracomment>
        <translation>Se comprueban, desde arriba, antes que la caída de un bando.</translation>
    </message>
    <message>
        <source>ending</source>
        <extracomment>Troop › Other endings: one entry</extracomment>
        <translation>final</translation>
    </message>
    <message>
        <source>A timer runs out</source>
        <extracomment>A timer runs out: label</extracomment>
        <translation>Se agota un temporizador</translation>
    </message>
    <message>
        <source>When a running timer reaches 0.</source>
        <extracomment>A timer runs out: help</extracomment>
        <translation>Cuando un temporizador en marcha llega a 0.</translation>
    </message>
    <message>
        <source>When {timer} runs out: {result}</source>
        <extracomment>A timer runs out: sentence</extracomment>
        <translation>Cuando se agota {timer}: {result}</translation>
    </message>
    <message>
        <source>Turns pass</source>
        <extracomment>Turns pass: label</extracomment>
        <translation>Pasan turnos</translation>
    </message>
    <message>
        <source>When that battle turn has ended.</source>
        <extracomment>Turns pass: help</extracomment>
        <translation>Cuando ha terminado ese turno de combate.</translation>
    </message>
    <message>
        <source>After {turns} turn(s): {result}</source>
        <extracomment>Turns pass: sentence</extracomment>
        <translation>Tras {turns} turno(s): {result}</translation>
    </message>
    <message>
        <source>The battle ends when this many battle turns are over.</source>
        <extracomment>Turns pass › Turns: help</extracomment>
        <translation>El combate acaba cuando han pasado estos turnos de combate.</translation>
    </message>
    <message>
        <source>A battler falls</source>
        <extracomment>A battler falls: label</extracomment>
        <translation>Cae un combatiente</translation>
    </message>
    <message>
        <source>When any one of a group has fallen, or every one.</source>
        <extracomment>A battler falls: help</extracomment>
        <translation>Cuando ha caído alguno de un conjunto, o todos.</translation>
    </message>
    <message>
        <source>When {who} falls: {result}</source>
        <extracomment>A battler falls: sentence</extracomment>
        <translation>Cuando cae {who}: {result}</translation>
    </message>
    <message>
        <source>A formula holds</source>
        <extracomment>A formula holds: label</extracomment>
        <translation>Se cumple una fórmula</translation>
    </message>
    <message>
        <source>When {formula} holds: {result}</source>
        <extracomment>A formula holds: sentence</extracomment>
        <translation>Cuando se cumple {formula}: {result}</translation>
    </message>
    <message>
        <source>Such as v.seals &gt;= 3.</source>
        <extracomment>A formula holds › Formula: help</extracomment>
        <translation>Como v.seals &gt;= 3.</translation>
    </message>
    <message>
        <source>On a field</source>
        <extracomment>Troop: field</extracomment>
        <translation>En un tablero</translation>
    </message>
    <message>
        <source>Battlers stand on a grid, move, and need to be in reach.</source>
        <extracomment>Troop › On a field: help</extracomment>
        <translation>Los combatientes están en una cuadrícula, se mueven y deben estar al alcance.</translation>
    </message>
    <message>
        <source>Columns</source>
        <extracomment>Troop: field</extracomment>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>The field&apos;s width.</source>
        <extracomment>Troop › Columns: help</extracomment>
        <translation>El ancho del tablero.</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>Troop: field</extracomment>
        <translation>Filas</translation>
    </message>
    <message>
        <source>The field&apos;s depth.</source>
        <extracomment>Troop › Rows: help</extracomment>
        <translation>El fondo del tablero.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <extracomment>Troop: field</extracomment>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Blocked, slow and hazardous cells. Later ones lie over earlier ones.</source>
        <extracomment>Troop › Terrain: help</extracomment>
        <translation>Casillas bloqueadas, lentas y peligrosas. Las posteriores cubren a las anteriores.</translation>
    </message>
    <message>
        <source>terrain</source>
        <extracomment>Troop › Terrain: one entry</extracomment>
        <translation>terreno</translation>
    </message>
    <message>
        <source>{width} × {height} cells from column {column} and row {row}</source>
        <extracomment>Terrain: sentence</extracomment>
        <translation>{width} × {height} casillas desde la columna {column} y la fila {row}</translation>
    </message>
    <message>
        <source>Of its left edge, from 1.</source>
        <extracomment>Terrain › Column: help</extracomment>
        <translation>De su borde izquierdo, desde 1.</translation>
    </message>
    <message>
        <source>Of its top edge, from 1.</source>
        <extracomment>Terrain › Row: help</extracomment>
        <translation>De su borde superior, desde 1.</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>Terrain: field</extracomment>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>How many cells it covers, towards the right.</source>
        <extracomment>Terrain › Width: help</extracomment>
        <translation>Cuántas casillas cubre hacia la derecha.</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>Terrain: field</extracomment>
        <translation>Alto</translation>
    </message>
    <message>
        <source>How many cells it covers, downwards.</source>
        <extracomment>Terrain › Height: help</extracomment>
        <translation>Cuántas casillas cubre hacia abajo.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <extracomment>Terrain: field</extracomment>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Nobody can enter it.</source>
        <extracomment>Terrain › Blocked: help</extracomment>
        <translation>Nadie puede entrar.</translation>
    </message>
    <message>
        <source>Move range used up by entering a cell.</source>
        <extracomment>Terrain › Cost: help</extracomment>
        <translation>El movimiento que gasta entrar en una casilla.</translation>
    </message>
    <message>
        <source>What it does to whoever enters it or ends a turn on it.</source>
        <extracomment>Terrain › Hazard: help</extracomment>
        <translation>Lo que hace a quien entra o termina un turno en él.</translation>
    </message>
    <message>
        <source>Heroes&apos; cells</source>
        <extracomment>Troop: field</extracomment>
        <translation>Casillas de los héroes</translation>
    </message>
    <message>
        <source>In the order of the line. The rest take free cells at the right.</source>
        <extracomment>Troop › Heroes&apos; cells: help</extracomment>
        <translation>En el orden de la fila. Los demás toman casillas libres a la derecha.</translation>
    </message>
    <message>
        <source>cell</source>
        <extracomment>Troop › Heroes&apos; cells: one entry</extracomment>
        <translation>casilla</translation>
    </message>
    <message>
        <source>Cell</source>
        <extracomment>Cell: label</extracomment>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Column {column} and row {row}</source>
        <extracomment>Cell: sentence</extracomment>
        <translation>Columna {column} y fila {row}</translation>
    </message>
    <message>
        <source>From 1 at the left.</source>
        <extracomment>Cell › Column: help</extracomment>
        <translation>Desde 1 a la izquierda.</translation>
    </message>
    <message>
        <source>From 1 at the top.</source>
        <extracomment>Cell › Row: help</extracomment>
        <translation>Desde 1 arriba.</translation>
    </message>
    <message>
        <source>Goals</source>
        <extracomment>Troop: group</extracomment>
        <translation>Metas</translation>
    </message>
    <message>
        <source>How this fight should go. Simulations check it.</source>
        <extracomment>Troop › Goals: help</extracomment>
        <translation>Cómo debería ir este combate. Las simulaciones lo comprueban.</translation>
    </message>
    <message>
        <source>goal</source>
        <extracomment>Troop › Goals: one entry</extracomment>
        <translation>meta</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>Goal: label</extracomment>
        <translation>Meta</translation>
    </message>
    <message>
        <source>{party} wins {least_wins} to {most_wins} percent of the time</source>
        <extracomment>Goal: sentence</extracomment>
        <translation>{party} gana del {least_wins} al {most_wins} % de las veces</translation>
    </message>
    <message>
        <source>The heroes that this goal is measured with.</source>
        <extracomment>Goal › Party: help</extracomment>
        <translation>Los héroes con que se mide esta meta.</translation>
    </message>
    <message>
        <source>The test party</source>
        <extracomment>Goal › Party: when blank</extracomment>
        <translation>El grupo de prueba</translation>
    </message>
    <message>
        <source>Of every hero; 0 keeps their own.</source>
        <extracomment>Goal › Level: help</extracomment>
        <translation>De cada héroe; 0 mantiene el suyo.</translation>
    </message>
    <message>
        <source>Who plays the heroes: novice, sensible, expert, first-attack, random or a bot&apos;s key.</source>
        <extracomment>Goal › Bot: help</extracomment>
        <translation>Quién maneja a los héroes: novato, sensato, experto, ataque simple, aleatorio o un bot tuyo.</translation>
    </message>
    <message>
        <source>Wins at least</source>
        <extracomment>Goal: field</extracomment>
        <translation>Victorias mínimas</translation>
    </message>
    <message>
        <source>The lowest win rate that will do.</source>
        <extracomment>Goal › Wins at least: help</extracomment>
        <translation>La tasa de victorias más baja que sirve.</translation>
    </message>
    <message>
        <source>Wins at most</source>
        <extracomment>Goal: field</extracomment>
        <translation>Victorias máximas</translation>
    </message>
    <message>
        <source>The highest win rate that will do.</source>
        <extracomment>Goal › Wins at most: help</extracomment>
        <translation>La tasa de victorias más alta que sirve.</translation>
    </message>
    <message>
        <source>Turns at least</source>
        <extracomment>Goal: field</extracomment>
        <translation>Turnos mínimos</translation>
    </message>
    <message>
        <source>Battle turns, on average.</source>
        <extracomment>Goal › Turns at least: help</extracomment>
        <translation>Turnos de combate, de media.</translation>
    </message>
    <message>
        <source>Turns at most</source>
        <extracomment>Goal: field</extracomment>
        <translation>Turnos máximos</translation>
    </message>
    <message>
        <source>Battle turns, on average; 0 is no limit.</source>
        <extracomment>Goal › Turns at most: help</extracomment>
        <translation>Turnos de combate, de media; 0 es sin límite.</translation>
    </message>
    <message>
        <source>Life left at least</source>
        <extracomment>Goal: field</extracomment>
        <translation>Vida final mínima</translation>
    </message>
    <message>
        <source>The party&apos;s, on average, after a victory.</source>
        <extracomment>Goal › Life left at least: help</extracomment>
        <translation>La del grupo, de media, tras una victoria.</translation>
    </message>
    <message>
        <source>Life left at most</source>
        <extracomment>Goal: field</extracomment>
        <translation>Vida final máxima</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>Route: group</extracomment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Tiles</source>
        <extracomment>Route: field</extracomment>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Rows from the top, a letter a cell: . floor, # wall, S start, R rest, G goal.</source>
        <extracomment>Route › Tiles: help</extracomment>
        <translation>Filas desde arriba, una letra por casilla: . suelo, # muro, S inicio, R descanso, G meta.</translation>
    </message>
    <message>
        <source>row</source>
        <extracomment>Route › Tiles: one entry</extracomment>
        <translation>fila</translation>
    </message>
    <message>
        <source>The heroes who set out, in the preview and in simulations.</source>
        <extracomment>Route › Test party: help</extracomment>
        <translation>Los héroes que parten, en la vista previa y las simulaciones.</translation>
    </message>
    <message>
        <source>A step takes</source>
        <extracomment>Route: field</extracomment>
        <translation>Un paso dura</translation>
    </message>
    <message>
        <source>Running timers count down by this much. 0 holds them between fights.</source>
        <extracomment>Route › A step takes: help</extracomment>
        <translation>Los temporizadores en marcha bajan esto. 0 los detiene entre combates.</translation>
    </message>
    <message>
        <source>Party screen</source>
        <extracomment>Route: field</extracomment>
        <translation>Pantalla de grupo</translation>
    </message>
    <message>
        <source>Between fights, players and bots may equip, heal and reorder the party.</source>
        <extracomment>Route › Party screen: help</extracomment>
        <translation>Entre combates, jugadores y bots pueden equipar, curar y reordenar el grupo.</translation>
    </message>
    <message>
        <source>Fights</source>
        <extracomment>Route: group</extracomment>
        <translation>Combates</translation>
    </message>
    <message>
        <source>Encounters</source>
        <extracomment>Route: field</extracomment>
        <translation>Encuentros</translation>
    </message>
    <message>
        <source>Troops that wait on a cell.</source>
        <extracomment>Route › Encounters: help</extracomment>
        <translation>Tropas que esperan en una casilla.</translation>
    </message>
    <message>
        <source>encounter</source>
        <extracomment>Route › Encounters: one entry</extracomment>
        <translation>encuentro</translation>
    </message>
    <message>
        <source>Encounter</source>
        <extracomment>Encounter: label</extracomment>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>{troop} at column {column} and row {row}</source>
        <extracomment>Encounter: sentence</extracomment>
        <translation>{troop} en la columna {column} y la fila {row}</translation>
    </message>
    <message>
        <source>Fought when the party steps here, until it is beaten.</source>
        <extracomment>Encounter › Troop: help</extracomment>
        <translation>Se combate cuando el grupo pisa aquí, hasta vencerla.</translation>
    </message>
    <message>
        <source>Zones</source>
        <extracomment>Route: field</extracomment>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Where any step may start a fight.</source>
        <extracomment>Route › Zones: help</extracomment>
        <translation>Donde cualquier paso puede iniciar un combate.</translation>
    </message>
    <message>
        <source>zone</source>
        <extracomment>Route › Zones: one entry</extracomment>
        <translation>zona</translation>
    </message>
    <message>
        <source>Zone</source>
        <extracomment>Zone: label</extracomment>
        <translation>Zona</translation>
    </message>
    <message>
        <source>From column {column} and row {row} over {width} × {height} cells, {chance} percent of steps start a fight</source>
        <extracomment>Zone: sentence</extracomment>
        <translation>Desde la columna {column} y la fila {row}, en {width} × {height} casillas, el {chance} % de los pasos inicia un combate</translation>
    </message>
    <message>
        <source>How likely each step here is to start a fight.</source>
        <extracomment>Zone › Chance: help</extracomment>
        <translation>La probabilidad de que cada paso aquí inicie un combate.</translation>
    </message>
    <message>
        <source>Who may be met here.</source>
        <extracomment>Zone › Troops: help</extracomment>
        <translation>Con quién se puede topar aquí.</translation>
    </message>
    <message>
        <source>troop</source>
        <extracomment>Zone › Troops: one entry</extracomment>
        <translation>tropa</translation>
    </message>
    <message>
        <source>{troop} with weight {weight}</source>
        <extracomment>Troop: sentence</extracomment>
        <translation>{troop} con peso {weight}</translation>
    </message>
    <message>
        <source>A fight that a step in this zone may start.</source>
        <extracomment>Troop › Troop: help</extracomment>
        <translation>Un combate que puede iniciar un paso en esta zona.</translation>
    </message>
    <message>
        <source>Its odds against the zone&apos;s other troops.</source>
        <extracomment>Troop › Weight: help</extracomment>
        <translation>Sus opciones frente a las demás tropas de la zona.</translation>
    </message>
    <message>
        <source>Floor</source>
        <extracomment>Route: field</extracomment>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>The colour of the ground.</source>
        <extracomment>Route › Floor: help</extracomment>
        <translation>El color del suelo.</translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>Route: field</extracomment>
        <translation>Muros</translation>
    </message>
    <message>
        <source>The colour of what blocks the way.</source>
        <extracomment>Route › Walls: help</extracomment>
        <translation>El color de lo que corta el paso.</translation>
    </message>
    <message>
        <source>Floor image</source>
        <extracomment>Route: field</extracomment>
        <translation>Imagen del suelo</translation>
    </message>
    <message>
        <source>Fills each open cell. Of a sheet, each takes one of the cells.</source>
        <extracomment>Route › Floor image: help</extracomment>
        <translation>Llena cada casilla libre. De una hoja, cada una toma una celda.</translation>
    </message>
    <message>
        <source>Grass</source>
        <extracomment>Route › Floor image: when blank</extracomment>
        <translation>Hierba</translation>
    </message>
    <message>
        <source>Wall image</source>
        <extracomment>Route: field</extracomment>
        <translation>Imagen del muro</translation>
    </message>
    <message>
        <source>Fills each wall. Of a sheet, each takes one of the cells.</source>
        <extracomment>Route › Wall image: help</extracomment>
        <translation>Llena cada muro. De una hoja, cada uno toma una celda.</translation>
    </message>
    <message>
        <source>Woods</source>
        <extracomment>Route › Wall image: when blank</extracomment>
        <translation>Bosque</translation>
    </message>
    <message>
        <source>Start image</source>
        <extracomment>Route: field</extracomment>
        <translation>Imagen del inicio</translation>
    </message>
    <message>
        <source>Stands where the party sets out.</source>
        <extracomment>Route › Start image: help</extracomment>
        <translation>Está donde parte el grupo.</translation>
    </message>
    <message>
        <source>A stone</source>
        <extracomment>Route › Start image: when blank</extracomment>
        <translation>Una piedra</translation>
    </message>
    <message>
        <source>Rest image</source>
        <extracomment>Route: field</extracomment>
        <translation>Imagen del descanso</translation>
    </message>
    <message>
        <source>Stands where the party can rest.</source>
        <extracomment>Route › Rest image: help</extracomment>
        <translation>Está donde el grupo puede descansar.</translation>
    </message>
    <message>
        <source>A fire</source>
        <extracomment>Route › Rest image: when blank</extracomment>
        <translation>Una hoguera</translation>
    </message>
    <message>
        <source>Goal image</source>
        <extracomment>Route: field</extracomment>
        <translation>Imagen de la meta</translation>
    </message>
    <message>
        <source>Stands where the route ends.</source>
        <extracomment>Route › Goal image: help</extracomment>
        <translation>Está donde acaba la ruta.</translation>
    </message>
    <message>
        <source>A flag</source>
        <extracomment>Route › Goal image: when blank</extracomment>
        <translation>Una bandera</translation>
    </message>
    <message>
        <source>Plays while the party walks.</source>
        <extracomment>Route › Music: help</extracomment>
        <translation>Suena mientras el grupo camina.</translation>
    </message>
    <message>
        <source>Runs</source>
        <extracomment>Shared event: field</extracomment>
        <translation>Se ejecuta</translation>
    </message>
    <message>
        <source>A step can link it in any case.</source>
        <extracomment>Shared event › Runs: help</extracomment>
        <translation>Un paso puede enlazarlo en cualquier caso.</translation>
    </message>
    <message>
        <source>When a step links it</source>
        <extracomment>Shared event › Runs: choice</extracomment>
        <translation>Cuando un paso lo enlaza</translation>
    </message>
    <message>
        <source>In every troop</source>
        <extracomment>Shared event › Runs: choice</extracomment>
        <translation>En todas las tropas</translation>
    </message>
    <message>
        <source>In troops with a tag</source>
        <extracomment>Shared event › Runs: choice</extracomment>
        <translation>En tropas con una etiqueta</translation>
    </message>
    <message>
        <source>Troop tag</source>
        <extracomment>Shared event: field</extracomment>
        <translation>Etiqueta de tropa</translation>
    </message>
    <message>
        <source>It is an event of each troop with this tag.</source>
        <extracomment>Shared event › Troop tag: help</extracomment>
        <translation>Es un evento de cada tropa con esta etiqueta.</translation>
    </message>
    <message>
        <source>Tested just before the steps, unless a step linked it.</source>
        <extracomment>Shared event › Only if: help</extracomment>
        <translation>Se comprueba justo antes de los pasos, salvo que lo enlazara un paso.</translation>
    </message>
    <message>
        <source>Each hero follows those that its menus allow, and passes if there are none.</source>
        <extracomment>Bot › AI rules: help</extracomment>
        <translation>Cada héroe sigue las que sus menús permiten, y pasa si no hay ninguna.</translation>
    </message>
    <message>
        <source>How far its timed presses stray. The expert&apos;s stray by 2 frames, and the novice&apos;s by 12.</source>
        <extracomment>Bot › Timing: help</extracomment>
        <translation>Cuánto se desvían sus pulsaciones a tiempo. Las del experto, 2 fotogramas; las del novato, 12.</translation>
    </message>
    <message>
        <source>Turn system</source>
        <extracomment>Rules: field</extracomment>
        <translation>Sistema de turnos</translation>
    </message>
    <message>
        <source>Any troop runs under any of them.</source>
        <extracomment>Rules › Turn system: help</extracomment>
        <translation>Cualquier tropa funciona con cualquiera de ellos.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>Rules › Turn system: choice</extracomment>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Active time</source>
        <extracomment>Rules › Turn system: choice</extracomment>
        <translation>Tiempo activo</translation>
    </message>
    <message>
        <source>Conditional turns</source>
        <extracomment>Rules › Turn system: choice</extracomment>
        <translation>Turnos condicionales</translation>
    </message>
    <message>
        <source>Charge order</source>
        <extracomment>Rules › Turn system: choice</extracomment>
        <translation>Orden de carga</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>Rules: field</extracomment>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Orders rounds, and is what battlers bank in charge order. Such as a.agi.</source>
        <extracomment>Rules › Speed: help</extracomment>
        <translation>Ordena las rondas y es lo que acumulan los combatientes en el orden de carga. Como a.agi.</translation>
    </message>
    <message>
        <source>Round order</source>
        <extracomment>Rules: field</extracomment>
        <translation>Orden de la ronda</translation>
    </message>
    <message>
        <source>In rounds. By side, the player picks which hero goes next.</source>
        <extracomment>Rules › Round order: help</extracomment>
        <translation>Por rondas. Por bando, el jugador elige qué héroe sigue.</translation>
    </message>
    <message>
        <source>By speed</source>
        <extracomment>Rules › Round order: choice</extracomment>
        <translation>Por velocidad</translation>
    </message>
    <message>
        <source>By list</source>
        <extracomment>Rules › Round order: choice</extracomment>
        <translation>Por lista</translation>
    </message>
    <message>
        <source>By side</source>
        <extracomment>Rules › Round order: choice</extracomment>
        <translation>Por bando</translation>
    </message>
    <message>
        <source>Commands are chosen</source>
        <extracomment>Rules: field</extracomment>
        <translation>Los comandos se eligen</translation>
    </message>
    <message>
        <source>In rounds. By side, and on a field, it is always at each place.</source>
        <extracomment>Rules › Commands are chosen: help</extracomment>
        <translation>Por rondas. Por bando y en un tablero, siempre es en cada puesto.</translation>
    </message>
    <message>
        <source>Before the round</source>
        <extracomment>Rules › Commands are chosen: choice</extracomment>
        <translation>Antes de la ronda</translation>
    </message>
    <message>
        <source>At each place</source>
        <extracomment>Rules › Commands are chosen: choice</extracomment>
        <translation>En cada puesto</translation>
    </message>
    <message>
        <source>Gauge fill</source>
        <extracomment>Rules: field</extracomment>
        <translation>Llenado de barra</translation>
    </message>
    <message>
        <source>Gained each frame in active time and conditional turns.</source>
        <extracomment>Rules › Gauge fill: help</extracomment>
        <translation>Se gana cada fotograma en tiempo activo y turnos condicionales.</translation>
    </message>
    <message>
        <source>a frame</source>
        <extracomment>Rules › Gauge fill: unit</extracomment>
        <translation>por fotograma</translation>
    </message>
    <message>
        <source>In menus, time</source>
        <extracomment>Rules: field</extracomment>
        <translation>En menús, el tiempo</translation>
    </message>
    <message>
        <source>In active time: whether gauges go on filling while a menu is open.</source>
        <extracomment>Rules › In menus, time: help</extracomment>
        <translation>En tiempo activo: si las barras siguen llenándose con un menú abierto.</translation>
    </message>
    <message>
        <source>Waits</source>
        <extracomment>Rules › In menus, time: choice</extracomment>
        <translation>Espera</translation>
    </message>
    <message>
        <source>Runs on</source>
        <extracomment>Rules › In menus, time: choice</extracomment>
        <translation>Sigue</translation>
    </message>
    <message>
        <source>Length of a battle turn</source>
        <extracomment>Rules: field</extracomment>
        <translation>Duración del turno</translation>
    </message>
    <message>
        <source>On the clock, which has 60 frames a second.</source>
        <extracomment>Rules › Length of a battle turn: help</extracomment>
        <translation>En el reloj, que tiene 60 fotogramas por segundo.</translation>
    </message>
    <message>
        <source>Speed in a round</source>
        <extracomment>Rules: field</extracomment>
        <translation>Velocidad en una ronda</translation>
    </message>
    <message>
        <source>Rolled as each round is dealt. It may read the chosen skill&apos;s priority.</source>
        <extracomment>Rules › Speed in a round: help</extracomment>
        <translation>Se tira al repartir cada ronda. Puede leer la prioridad de la habilidad elegida.</translation>
    </message>
    <message>
        <source>Speed + priority</source>
        <extracomment>Rules › Speed in a round: when blank</extracomment>
        <translation>Velocidad + prioridad</translation>
    </message>
    <message>
        <source>Full gauge</source>
        <extracomment>Rules: field</extracomment>
        <translation>Barra llena</translation>
    </message>
    <message>
        <source>A battler acts on reaching it.</source>
        <extracomment>Rules › Full gauge: help</extracomment>
        <translation>Un combatiente actúa al alcanzarla.</translation>
    </message>
    <message>
        <source>Gauges start at</source>
        <extracomment>Rules: field</extracomment>
        <translation>Las barras empiezan en</translation>
    </message>
    <message>
        <source>How full each gauge is at first, unless one side is surprised.</source>
        <extracomment>Rules › Gauges start at: help</extracomment>
        <translation>Lo llena que está cada barra al principio, salvo que un bando sea sorprendido.</translation>
    </message>
    <message>
        <source>Battle speed</source>
        <extracomment>Rules: field</extracomment>
        <translation>Velocidad del combate</translation>
    </message>
    <message>
        <source>Scales every fill.</source>
        <extracomment>Rules › Battle speed: help</extracomment>
        <translation>Escala todos los llenados.</translation>
    </message>
    <message>
        <source>Durations count by rounds</source>
        <extracomment>Rules: field</extracomment>
        <translation>Duraciones por rondas</translation>
    </message>
    <message>
        <source>In rounds. Buffs, and states counted in own turns, count down as a round ends, and run out after their holder&apos;s next place.</source>
        <extracomment>Rules › Durations count by rounds: help</extracomment>
        <translation>Por rondas. Las mejoras y los estados contados en turnos propios bajan al acabar una ronda, y se agotan tras el siguiente puesto de su portador.</translation>
    </message>
    <message>
        <source>Upkeep on own turns</source>
        <extracomment>Rules: field</extracomment>
        <translation>Mantenimiento en turno propio</translation>
    </message>
    <message>
        <source>Outside rounds. A battler regenerates, and its states tick and count battle turns, as its own turn starts.</source>
        <extracomment>Rules › Upkeep on own turns: help</extracomment>
        <translation>Fuera de las rondas. Un combatiente se regenera, y sus estados actúan y cuentan turnos de combate, al empezar su propio turno.</translation>
    </message>
    <message>
        <source>Basics</source>
        <extracomment>Rules: group</extracomment>
        <translation>Básico</translation>
    </message>
    <message>
        <source>Life pool</source>
        <extracomment>Rules: field</extracomment>
        <translation>Medidor de vida</translation>
    </message>
    <message>
        <source>A battler falls when it is empty.</source>
        <extracomment>Rules › Life pool: help</extracomment>
        <translation>Un combatiente cae cuando se vacía.</translation>
    </message>
    <message>
        <source>For battlers that name none of their own.</source>
        <extracomment>Rules › Plain attack: help</extracomment>
        <translation>Para los combatientes que no indican uno propio.</translation>
    </message>
    <message>
        <source>The skill behind the Guard command.</source>
        <extracomment>Rules › Guard: help</extracomment>
        <translation>La habilidad tras el comando Defenderse.</translation>
    </message>
    <message>
        <source>For heroes who have none of their own or their class&apos;s.</source>
        <extracomment>Rules › Root menu: help</extracomment>
        <translation>Para los héroes sin uno propio ni de su clase.</translation>
    </message>
    <message>
        <source>Attack, guard, escape</source>
        <extracomment>Rules › Root menu: when blank</extracomment>
        <translation>Atacar, defenderse, huir</translation>
    </message>
    <message>
        <source>Everyone&apos;s traits</source>
        <extracomment>Rules: field</extracomment>
        <translation>Rasgos de todos</translation>
    </message>
    <message>
        <source>Every battler has these.</source>
        <extracomment>Rules › Everyone&apos;s traits: help</extracomment>
        <translation>Todos los combatientes los tienen.</translation>
    </message>
    <message>
        <source>Target weight</source>
        <extracomment>Rules: field</extracomment>
        <translation>Peso de objetivo</translation>
    </message>
    <message>
        <source>How likely a is to be drawn as a random target.</source>
        <extracomment>Rules › Target weight: help</extracomment>
        <translation>La probabilidad de que a salga como objetivo al azar.</translation>
    </message>
    <message>
        <source>AI priorities drawn from</source>
        <extracomment>Rules: field</extracomment>
        <translation>Prioridades de IA sorteadas</translation>
    </message>
    <message>
        <source>Counted down from the highest usable rule&apos;s. With 3, the weights of the top three priorities count 3, 2 and 1 times.</source>
        <extracomment>Rules › AI priorities drawn from: help</extracomment>
        <translation>Se cuentan desde la regla utilizable más alta. Con 3, los pesos de las tres primeras prioridades cuentan 3, 2 y 1 veces.</translation>
    </message>
    <message>
        <source>Random aims are late</source>
        <extracomment>Rules: field</extracomment>
        <translation>El azar apunta tarde</translation>
    </message>
    <message>
        <source>They are drawn as the action goes off. An action that finds no target is paid for and wasted.</source>
        <extracomment>Rules › Random aims are late: help</extracomment>
        <translation>Se sortea al ejecutarse la acción. Una acción que no encuentra objetivo se paga y se desperdicia.</translation>
    </message>
    <message>
        <source>Confusion is even</source>
        <extracomment>Rules: field</extracomment>
        <translation>Confusión equitativa</translation>
    </message>
    <message>
        <source>The confused pick a side at even odds, and may hit themselves. The charmed use only their plain attack, and still cover their own side.</source>
        <extracomment>Rules › Confusion is even: help</extracomment>
        <translation>Los confusos eligen bando a partes iguales y pueden golpearse a sí mismos. Los hechizados solo usan su ataque básico y siguen cubriendo a los suyos.</translation>
    </message>
    <message>
        <source>Actions always finish</source>
        <extracomment>Rules: field</extracomment>
        <translation>Las acciones siempre acaban</translation>
    </message>
    <message>
        <source>A skill that has gone off makes all of its strikes, even if a counter or a reaction fells its user.</source>
        <extracomment>Rules › Actions always finish: help</extracomment>
        <translation>Una habilidad ya lanzada da todos sus golpes, aunque un contraataque o una reacción derribe a su usuario.</translation>
    </message>
    <message>
        <source>Plans are kept</source>
        <extracomment>Rules: field</extracomment>
        <translation>Los planes se mantienen</translation>
    </message>
    <message>
        <source>What was chosen before the round goes off, even if its AI rule no longer holds or its hero no longer has it on a menu. Enemies may plan more than they can pay for.</source>
        <extracomment>Rules › Plans are kept: help</extracomment>
        <translation>Lo elegido antes de la ronda se ejecuta aunque su regla de IA ya no se cumpla o su héroe ya no lo tenga en un menú. Los enemigos pueden planear más de lo que pueden pagar.</translation>
    </message>
    <message>
        <source>A buff stage is worth</source>
        <extracomment>Rules: field</extracomment>
        <translation>Un grado de mejora vale</translation>
    </message>
    <message>
        <source>The share of a stat that each stage adds or takes away.</source>
        <extracomment>Rules › A buff stage is worth: help</extracomment>
        <translation>La parte de un atributo que suma o resta cada grado.</translation>
    </message>
    <message>
        <source>Most buff stages</source>
        <extracomment>Rules: field</extracomment>
        <translation>Grados máximos</translation>
    </message>
    <message>
        <source>How far buffs can pile up on one stat, up or down.</source>
        <extracomment>Rules › Most buff stages: help</extracomment>
        <translation>Cuánto pueden acumularse las mejoras en un atributo, hacia arriba o abajo.</translation>
    </message>
    <message>
        <source>Move range</source>
        <extracomment>Rules: field</extracomment>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>How far a battler can walk in one turn on a field.</source>
        <extracomment>Rules › Move range: help</extracomment>
        <translation>Cuánto puede andar un combatiente en un turno en un tablero.</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <extracomment>Rules: field</extracomment>
        <translation>Probabilidad de acierto</translation>
    </message>
    <message>
        <source>How likely a skill is not to miss. The user is a, and the target b.</source>
        <extracomment>Rules › Hit chance: help</extracomment>
        <translation>La probabilidad de que una habilidad no falle. El usuario es a, y el objetivo b.</translation>
    </message>
    <message>
        <source>Evade chance</source>
        <extracomment>Rules: field</extracomment>
        <translation>Probabilidad de esquiva</translation>
    </message>
    <message>
        <source>How likely the target, b, is to dodge a skill that did not miss.</source>
        <extracomment>Rules › Evade chance: help</extracomment>
        <translation>La probabilidad de que el objetivo, b, esquive una habilidad que no falló.</translation>
    </message>
    <message>
        <source>Allies can be missed</source>
        <extracomment>Rules: field</extracomment>
        <translation>Se puede fallar a aliados</translation>
    </message>
    <message>
        <source>The hit and evade chances also count for a skill on its user or an ally. Off, only the skill&apos;s own accuracy does.</source>
        <extracomment>Rules › Allies can be missed: help</extracomment>
        <translation>El acierto y la esquiva cuentan también para una habilidad sobre su usuario o un aliado. Desactivado, solo la precisión de la habilidad.</translation>
    </message>
    <message>
        <source>Critical chance</source>
        <extracomment>Rules: field</extracomment>
        <translation>Probabilidad de crítico</translation>
    </message>
    <message>
        <source>For skills that can be critical.</source>
        <extracomment>Rules › Critical chance: help</extracomment>
        <translation>Para habilidades que pueden ser críticas.</translation>
    </message>
    <message>
        <source>Damage stages</source>
        <extracomment>Rules: field</extracomment>
        <translation>Etapas de daño</translation>
    </message>
    <message>
        <source>Each hit passes through these in order, and is then rounded.</source>
        <extracomment>Rules › Damage stages: help</extracomment>
        <translation>Cada golpe pasa por ellas en orden y luego se redondea.</translation>
    </message>
    <message>
        <source>stage</source>
        <extracomment>Rules › Damage stages: one entry</extracomment>
        <translation>etapa</translation>
    </message>
    <message>
        <source>Stage</source>
        <extracomment>Stage: label</extracomment>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>{name} changes {applies} to {formula}</source>
        <extracomment>Stage: sentence</extracomment>
        <translation>{name} cambia {applies} a {formula}</translation>
    </message>
    <message>
        <source>Shown where a number is explained.</source>
        <extracomment>Stage › Name: help</extracomment>
        <translation>Se muestra donde se explica un número.</translation>
    </message>
    <message>
        <source>Applies to</source>
        <extracomment>Stage: field</extracomment>
        <translation>Se aplica a</translation>
    </message>
    <message>
        <source>Other hits skip it.</source>
        <extracomment>Stage › Applies to: help</extracomment>
        <translation>Los demás golpes la omiten.</translation>
    </message>
    <message>
        <source>damage</source>
        <extracomment>Stage › Applies to: choice</extracomment>
        <translation>daño</translation>
    </message>
    <message>
        <source>healing</source>
        <extracomment>Stage › Applies to: choice</extracomment>
        <translation>curación</translation>
    </message>
    <message>
        <source>damage and healing</source>
        <extracomment>Stage › Applies to: choice</extracomment>
        <translation>daño y curación</translation>
    </message>
    <message>
        <source>The amount so far is called value.</source>
        <extracomment>Stage › Formula: help</extracomment>
        <translation>La cantidad hasta ahora se llama value.</translation>
    </message>
    <message>
        <source>Timed presses</source>
        <extracomment>Rules: field</extracomment>
        <translation>Pulsaciones a tiempo</translation>
    </message>
    <message>
        <source>Off, every Timed press step takes the fixed result, for players and bots alike.</source>
        <extracomment>Rules › Timed presses: help</extracomment>
        <translation>Desactivado, cada paso de Pulsación a tiempo toma el resultado fijo, para jugadores y bots por igual.</translation>
    </message>
    <message>
        <source>Fixed result</source>
        <extracomment>Rules: field</extracomment>
        <translation>Resultado fijo</translation>
    </message>
    <message>
        <source>What a timed press counts as for a player who has turned them off.</source>
        <extracomment>Rules › Fixed result: help</extracomment>
        <translation>Cómo cuenta una pulsación a tiempo para un jugador que las ha desactivado.</translation>
    </message>
    <message>
        <source>Escape chance</source>
        <extracomment>Rules: field</extracomment>
        <translation>Probabilidad de huida</translation>
    </message>
    <message>
        <source>Each failed try adds one to escapeTries.</source>
        <extracomment>Rules › Escape chance: help</extracomment>
        <translation>Cada intento fallido suma uno a escapeTries.</translation>
    </message>
    <message>
        <source>What the hero a gains. The fallen enemies&apos; total is called value.</source>
        <extracomment>Rules › Experience: help</extracomment>
        <translation>Lo que gana el héroe a. El total de los enemigos caídos se llama value.</translation>
    </message>
    <message>
        <source>Events before the ending</source>
        <extracomment>Rules: field</extracomment>
        <translation>Eventos antes del final</translation>
    </message>
    <message>
        <source>Events may answer a last blow before the ending is tested.</source>
        <extracomment>Rules › Events before the ending: help</extracomment>
        <translation>Los eventos pueden responder a un último golpe antes de comprobar el final.</translation>
    </message>
    <message>
        <source>If both sides fall</source>
        <extracomment>Rules: field</extracomment>
        <translation>Si caen ambos bandos</translation>
    </message>
    <message>
        <source>The result when the last hero and the last enemy fall together.</source>
        <extracomment>Rules › If both sides fall: help</extracomment>
        <translation>El resultado cuando el último héroe y el último enemigo caen a la vez.</translation>
    </message>
    <message>
        <source>Defeat</source>
        <extracomment>Rules › If both sides fall: choice</extracomment>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Victory</source>
        <extracomment>Rules › If both sides fall: choice</extracomment>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Stalemate after</source>
        <extracomment>Rules: field</extracomment>
        <translation>Empate tras</translation>
    </message>
    <message>
        <source>A battle that lasts this long ends with no winner.</source>
        <extracomment>Rules › Stalemate after: help</extracomment>
        <translation>Un combate que dura tanto acaba sin vencedor.</translation>
    </message>
    <message>
        <source>Default</source>
        <extracomment>Stat: field</extracomment>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>For a battler that sets no value and has no class curve for it.</source>
        <extracomment>Stat › Default: help</extracomment>
        <translation>Para un combatiente que no fija un valor ni tiene curva de clase para él.</translation>
    </message>
    <message>
        <source>Traits and buffs never take it lower.</source>
        <extracomment>Stat › Least: help</extracomment>
        <translation>Los rasgos y las mejoras nunca lo bajan más.</translation>
    </message>
    <message>
        <source>Traits and buffs never take it higher.</source>
        <extracomment>Stat › Most: help</extracomment>
        <translation>Los rasgos y las mejoras nunca lo suben más.</translation>
    </message>
    <message>
        <source>Most for heroes</source>
        <extracomment>Stat: field</extracomment>
        <translation>Máximo para héroes</translation>
    </message>
    <message>
        <source>A lower limit that only heroes have; 0 for none.</source>
        <extracomment>Stat › Most for heroes: help</extracomment>
        <translation>Un límite menor que solo tienen los héroes; 0 para ninguno.</translation>
    </message>
    <message>
        <source>Whole number</source>
        <extracomment>Stat: field</extracomment>
        <translation>Número entero</translation>
    </message>
    <message>
        <source>Rounds the final value.</source>
        <extracomment>Stat › Whole number: help</extracomment>
        <translation>Redondea el valor final.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <extracomment>Pool: field</extracomment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>The most that it can hold: a number, or a formula such as a.mhp.</source>
        <extracomment>Pool › Maximum: help</extracomment>
        <translation>Lo más que puede contener: un número o una fórmula como a.mhp.</translation>
    </message>
    <message>
        <source>At the start of a battle, unless it lasts from the one before.</source>
        <extracomment>Pool › Starts at: help</extracomment>
        <translation>Al empezar un combate, salvo que dure desde el anterior.</translation>
    </message>
    <message>
        <source>Full</source>
        <extracomment>Pool › Starts at: when blank</extracomment>
        <translation>Lleno</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <extracomment>Pool: field</extracomment>
        <translation>Regeneración</translation>
    </message>
    <message>
        <source>Gained at the end of each battle turn.</source>
        <extracomment>Pool › Regeneration: help</extracomment>
        <translation>Se gana al final de cada turno de combate.</translation>
    </message>
    <message>
        <source>Gain when hit</source>
        <extracomment>Pool: field</extracomment>
        <translation>Gana al ser golpeado</translation>
    </message>
    <message>
        <source>Gained by a on losing life to b, such as damage / 10.</source>
        <extracomment>Pool › Gain when hit: help</extracomment>
        <translation>Lo gana a al perder vida ante b, como damage / 10.</translation>
    </message>
    <message>
        <source>Lasts between battles</source>
        <extracomment>Pool: field</extracomment>
        <translation>Dura entre combates</translation>
    </message>
    <message>
        <source>The party takes it along as it stands.</source>
        <extracomment>Pool › Lasts between battles: help</extracomment>
        <translation>El grupo se lo lleva tal como está.</translation>
    </message>
    <message>
        <source>What its gauge is filled with on the stage.</source>
        <extracomment>Pool › Colour: help</extracomment>
        <translation>Con qué se llena su barra en el escenario.</translation>
    </message>
    <message>
        <source>Shown</source>
        <extracomment>Pool: field</extracomment>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Has a gauge in the party&apos;s window.</source>
        <extracomment>Pool › Shown: help</extracomment>
        <translation>Tiene una barra en la ventana del grupo.</translation>
    </message>
    <message>
        <source>Holds</source>
        <extracomment>Variable: field</extracomment>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>A timer counts down on the battle&apos;s clock.</source>
        <extracomment>Variable › Holds: help</extracomment>
        <translation>Un temporizador cuenta atrás con el reloj del combate.</translation>
    </message>
    <message>
        <source>A number</source>
        <extracomment>Variable › Holds: choice</extracomment>
        <translation>Un número</translation>
    </message>
    <message>
        <source>A battler</source>
        <extracomment>Variable › Holds: choice</extracomment>
        <translation>Un combatiente</translation>
    </message>
    <message>
        <source>A timer</source>
        <extracomment>Variable › Holds: choice</extracomment>
        <translation>Un temporizador</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <extracomment>Variable: field</extracomment>
        <translation>Pertenece a</translation>
    </message>
    <message>
        <source>The game&apos;s is handed on after a battle. Formulas read v.name, or a.name if each battler has one.</source>
        <extracomment>Variable › Belongs to: help</extracomment>
        <translation>La del juego se conserva tras un combate. Las fórmulas leen v.nombre, o a.nombre si cada combatiente tiene una.</translation>
    </message>
    <message>
        <source>The battle</source>
        <extracomment>Variable › Belongs to: choice</extracomment>
        <translation>El combate</translation>
    </message>
    <message>
        <source>The game</source>
        <extracomment>Variable › Belongs to: choice</extracomment>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Each battler</source>
        <extracomment>Variable › Belongs to: choice</extracomment>
        <translation>Cada combatiente</translation>
    </message>
    <message>
        <source>The number that it holds until a step sets it.</source>
        <extracomment>Variable › Starts at: help</extracomment>
        <translation>El número que guarda hasta que un paso lo fija.</translation>
    </message>
    <message>
        <source>Starts on</source>
        <extracomment>Variable: field</extracomment>
        <translation>Empieza activado</translation>
    </message>
    <message>
        <source>Whether the switch is on until a step sets it.</source>
        <extracomment>Variable › Starts on: help</extracomment>
        <translation>Si el interruptor está activado hasta que un paso lo fija.</translation>
    </message>
    <message>
        <source>The stage shows it while it runs.</source>
        <extracomment>Variable › Shown: help</extracomment>
        <translation>El escenario lo muestra mientras corre.</translation>
    </message>
    <message>
        <source>Widgets</source>
        <extracomment>Screen: group</extracomment>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>From back to front. The command menu, messages and endings always lie over the rest.</source>
        <extracomment>Screen › Widgets: help</extracomment>
        <translation>De atrás adelante. El menú de comandos, los mensajes y los finales siempre van sobre el resto.</translation>
    </message>
    <message>
        <source>widget</source>
        <extracomment>Screen › Widgets: one entry</extracomment>
        <translation>componente</translation>
    </message>
    <message>
        <source>Widget</source>
        <extracomment>Widget: label</extracomment>
        <translation>Componente</translation>
    </message>
    <message>
        <source>Command menu</source>
        <extracomment>Command menu: label</extracomment>
        <translation>Menú de comandos</translation>
    </message>
    <message>
        <source>The hero&apos;s commands, and then the targets.</source>
        <extracomment>Command menu: help</extracomment>
        <translation>Los comandos del héroe y, después, los objetivos.</translation>
    </message>
    <message>
        <source>Choosing</source>
        <extracomment>Command menu: group</extracomment>
        <translation>Elección</translation>
    </message>
    <message>
        <source>1 is a list. More make a grid, filled across.</source>
        <extracomment>Command menu › Columns: help</extracomment>
        <translation>1 es una lista. Más forman una cuadrícula, que se llena a lo ancho.</translation>
    </message>
    <message>
        <source>Row height</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Alto de fila</translation>
    </message>
    <message>
        <source>A row is no higher than this.</source>
        <extracomment>Command menu › Row height: help</extracomment>
        <translation>Una fila no es más alta que esto.</translation>
    </message>
    <message>
        <source>Tightest row</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Fila más apretada</translation>
    </message>
    <message>
        <source>Rows close up to this height before the list scrolls.</source>
        <extracomment>Command menu › Tightest row: help</extracomment>
        <translation>Las filas se aprietan hasta este alto antes de que la lista se desplace.</translation>
    </message>
    <message>
        <source>Spills over</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Se desborda</translation>
    </message>
    <message>
        <source>A list takes a second column before it scrolls, if its lines are short enough.</source>
        <extracomment>Command menu › Spills over: help</extracomment>
        <translation>Una lista toma una segunda columna antes de desplazarse, si sus líneas son cortas.</translation>
    </message>
    <message>
        <source>Fits its lines</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Se ajusta a sus líneas</translation>
    </message>
    <message>
        <source>A short menu has a shorter window.</source>
        <extracomment>Command menu › Fits its lines: help</extracomment>
        <translation>Un menú corto tiene una ventana más corta.</translation>
    </message>
    <message>
        <source>Beside the hero</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Junto al héroe</translation>
    </message>
    <message>
        <source>It opens next to whoever is choosing, at the size of its box.</source>
        <extracomment>Command menu › Beside the hero: help</extracomment>
        <translation>Se abre junto a quien elige, al tamaño de su caja.</translation>
    </message>
    <message>
        <source>Has a heading</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Con encabezado</translation>
    </message>
    <message>
        <source>A submenu shows its name, and the pool that pays for it.</source>
        <extracomment>Command menu › Has a heading: help</extracomment>
        <translation>Un submenú muestra su nombre y el medidor que lo paga.</translation>
    </message>
    <message>
        <source>Has a window</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Con ventana</translation>
    </message>
    <message>
        <source>Otherwise the lines lie on what is behind.</source>
        <extracomment>Command menu › Has a window: help</extracomment>
        <translation>Si no, las líneas van sobre lo que haya detrás.</translation>
    </message>
    <message>
        <source>Shows</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Se muestra</translation>
    </message>
    <message>
        <source>The moments at which it is on the screen.</source>
        <extracomment>Command menu › Shows: help</extracomment>
        <translation>Los momentos en que está en pantalla.</translation>
    </message>
    <message>
        <source>While a command is chosen</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Al elegir un comando</translation>
    </message>
    <message>
        <source>While no command is chosen</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Mientras no se elige comando</translation>
    </message>
    <message>
        <source>While a target is chosen</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Al elegir un objetivo</translation>
    </message>
    <message>
        <source>While its battler acts</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Mientras su combatiente actúa</translation>
    </message>
    <message>
        <source>While its battler stands</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Mientras su combatiente está en pie</translation>
    </message>
    <message>
        <source>While its battler is fallen</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Mientras su combatiente está caído</translation>
    </message>
    <message>
        <source>While its battler is at 25% or less</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Con su combatiente al 25% o menos</translation>
    </message>
    <message>
        <source>A formula that must also hold, such as v.combo &gt; 1.</source>
        <extracomment>Command menu › Only when: help</extracomment>
        <translation>Una fórmula que también debe cumplirse, como v.combo &gt; 1.</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>From the left of the screen, or of its panel.</source>
        <extracomment>Command menu › Left: help</extracomment>
        <translation>Desde la izquierda de la pantalla o de su panel.</translation>
    </message>
    <message>
        <source>Top</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>From the top of the screen, or of its panel.</source>
        <extracomment>Command menu › Top: help</extracomment>
        <translation>Desde lo alto de la pantalla o de su panel.</translation>
    </message>
    <message>
        <source>How wide its box is.</source>
        <extracomment>Command menu › Width: help</extracomment>
        <translation>El ancho de su caja.</translation>
    </message>
    <message>
        <source>How high its box is.</source>
        <extracomment>Command menu › Height: help</extracomment>
        <translation>El alto de su caja.</translation>
    </message>
    <message>
        <source>Across, keeps to</source>
        <extracomment>Command menu: field</extracomment>
        <translation>A lo ancho, se ciñe a</translation>
    </message>
    <message>
        <source>What it stays with on a wider screen or panel. With both sides, it stretches.</source>
        <extracomment>Command menu › Across, keeps to: help</extracomment>
        <translation>A qué se pega en una pantalla o panel más ancho. Con ambos lados, se estira.</translation>
    </message>
    <message>
        <source>The left</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>La izquierda</translation>
    </message>
    <message>
        <source>The centre</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>El centro</translation>
    </message>
    <message>
        <source>The right</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>La derecha</translation>
    </message>
    <message>
        <source>Both sides</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>Ambos lados</translation>
    </message>
    <message>
        <source>Shares of the width</source>
        <extracomment>Command menu › Across, keeps to: choice</extracomment>
        <translation>Partes del ancho</translation>
    </message>
    <message>
        <source>Left edge&apos;s share</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Parte del borde izquierdo</translation>
    </message>
    <message>
        <source>How much of any extra width its left edge moves by.</source>
        <extracomment>Command menu › Left edge&apos;s share: help</extracomment>
        <translation>Cuánto del ancho de más se mueve su borde izquierdo.</translation>
    </message>
    <message>
        <source>Right edge&apos;s share</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Parte del borde derecho</translation>
    </message>
    <message>
        <source>How much of any extra width its right edge moves by.</source>
        <extracomment>Command menu › Right edge&apos;s share: help</extracomment>
        <translation>Cuánto del ancho de más se mueve su borde derecho.</translation>
    </message>
    <message>
        <source>Down, keeps to</source>
        <extracomment>Command menu: field</extracomment>
        <translation>A lo alto, se ciñe a</translation>
    </message>
    <message>
        <source>What it stays with on a taller screen or panel. With both, it stretches.</source>
        <extracomment>Command menu › Down, keeps to: help</extracomment>
        <translation>A qué se pega en una pantalla o panel más alto. Con ambos, se estira.</translation>
    </message>
    <message>
        <source>The top</source>
        <extracomment>Command menu › Down, keeps to: choice</extracomment>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>The middle</source>
        <extracomment>Command menu › Down, keeps to: choice</extracomment>
        <translation>El medio</translation>
    </message>
    <message>
        <source>The bottom</source>
        <extracomment>Command menu › Down, keeps to: choice</extracomment>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Both</source>
        <extracomment>Command menu › Down, keeps to: choice</extracomment>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Gives way</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Cede el sitio</translation>
    </message>
    <message>
        <source>Makes room for what comes before it in the list. Panels, menus and messages do so only for the turn bar.</source>
        <extracomment>Command menu › Gives way: help</extracomment>
        <translation>Deja sitio a lo que va antes en la lista. Paneles, menús y mensajes solo lo hacen con la barra de turnos.</translation>
    </message>
    <message>
        <source>Keeps away by</source>
        <extracomment>Command menu: field</extracomment>
        <translation>Se aparta</translation>
    </message>
    <message>
        <source>The space that it leaves when it gives way.</source>
        <extracomment>Command menu › Keeps away by: help</extracomment>
        <translation>El espacio que deja al ceder el sitio.</translation>
    </message>
    <message>
        <source>What the editor&apos;s list calls it. Players never see it.</source>
        <extracomment>Command menu › Label: help</extracomment>
        <translation>Cómo lo llama la lista del editor. Los jugadores nunca lo ven.</translation>
    </message>
    <message>
        <source>A panel for each hero.</source>
        <extracomment>Party: help</extracomment>
        <translation>Un panel por cada héroe.</translation>
    </message>
    <message>
        <source>Repeated in</source>
        <extracomment>Party: field</extracomment>
        <translation>Se repite en</translation>
    </message>
    <message>
        <source>How the panels are laid out.</source>
        <extracomment>Party › Repeated in: help</extracomment>
        <translation>Cómo se disponen los paneles.</translation>
    </message>
    <message>
        <source>A column</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>Una columna</translation>
    </message>
    <message>
        <source>A row</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>A grid</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>Una cuadrícula</translation>
    </message>
    <message>
        <source>Over each battler</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>Sobre cada combatiente</translation>
    </message>
    <message>
        <source>Under each battler</source>
        <extracomment>Party › Repeated in: choice</extracomment>
        <translation>Bajo cada combatiente</translation>
    </message>
    <message>
        <source>The grid is filled down, and then across.</source>
        <extracomment>Party › Columns: help</extracomment>
        <translation>La cuadrícula se llena hacia abajo y luego a lo ancho.</translation>
    </message>
    <message>
        <source>Room for</source>
        <extracomment>Party: field</extracomment>
        <translation>Sitio para</translation>
    </message>
    <message>
        <source>With fewer battlers than this, the panels grow no larger.</source>
        <extracomment>Party › Room for: help</extracomment>
        <translation>Con menos combatientes que estos, los paneles no crecen más.</translation>
    </message>
    <message>
        <source>panels</source>
        <extracomment>Party › Room for: unit</extracomment>
        <translation>paneles</translation>
    </message>
    <message>
        <source>At most</source>
        <extracomment>Party: field</extracomment>
        <translation>Como mucho</translation>
    </message>
    <message>
        <source>More heroes scroll. More enemies are given as a count.</source>
        <extracomment>Party › At most: help</extracomment>
        <translation>Con más héroes, se desplaza. De más enemigos se da el número.</translation>
    </message>
    <message>
        <source>One window lies behind all the panels.</source>
        <extracomment>Party › Has a window: help</extracomment>
        <translation>Hay una sola ventana detrás de todos los paneles.</translation>
    </message>
    <message>
        <source>Parts</source>
        <extracomment>Party: field</extracomment>
        <translation>Partes</translation>
    </message>
    <message>
        <source>What one panel holds, from back to front. In formulas, a is its battler.</source>
        <extracomment>Party › Parts: help</extracomment>
        <translation>Lo que contiene un panel, de atrás adelante. En las fórmulas, a es su combatiente.</translation>
    </message>
    <message>
        <source>part</source>
        <extracomment>Party › Parts: one entry</extracomment>
        <translation>parte</translation>
    </message>
    <message>
        <source>Part</source>
        <extracomment>Part: label</extracomment>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Words, names and numbers.</source>
        <extracomment>Text: help</extracomment>
        <translation>Palabras, nombres y números.</translation>
    </message>
    <message>
        <source>{a} is its battler&apos;s name, and any other formula in braces is its value.</source>
        <extracomment>Text › Text: help</extracomment>
        <translation>{a} es el nombre de su combatiente, y cualquier otra fórmula entre llaves es su valor.</translation>
    </message>
    <message>
        <source>Adds its next move</source>
        <extracomment>Text: field</extracomment>
        <translation>Añade su próxima acción</translation>
    </message>
    <message>
        <source>For an enemy with a rotation, what it will do next follows the text. For anyone else, nothing shows.</source>
        <extracomment>Text › Adds its next move: help</extracomment>
        <translation>Para un enemigo con rotación, lo que hará después sigue al texto. Para los demás no se muestra nada.</translation>
    </message>
    <message>
        <source>Text size</source>
        <extracomment>Text: field</extracomment>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>0 takes the skin&apos;s.</source>
        <extracomment>Text › Text size: help</extracomment>
        <translation>0 toma el del estilo.</translation>
    </message>
    <message>
        <source>Bold</source>
        <extracomment>Text: field</extracomment>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Uses the font&apos;s heavier weight, if it has one.</source>
        <extracomment>Text › Bold: help</extracomment>
        <translation>Usa el grosor mayor de la fuente, si lo tiene.</translation>
    </message>
    <message>
        <source>Aligned</source>
        <extracomment>Text: field</extracomment>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>Where the text lies in its box.</source>
        <extracomment>Text › Aligned: help</extracomment>
        <translation>Dónde va el texto en su caja.</translation>
    </message>
    <message>
        <source>Centre</source>
        <extracomment>Text › Aligned: choice</extracomment>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>Text › Aligned: choice</extracomment>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>One of the skin&apos;s colours, or its own.</source>
        <extracomment>Text › Colour: help</extracomment>
        <translation>Uno de los colores del estilo, o el suyo.</translation>
    </message>
    <message>
        <source>Dim</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>Tenue</translation>
    </message>
    <message>
        <source>Accent</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>Acento</translation>
    </message>
    <message>
        <source>Good news</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>Buena noticia</translation>
    </message>
    <message>
        <source>Bad news</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>Mala noticia</translation>
    </message>
    <message>
        <source>Marks acting and fallen</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>Marca a quien actúa o cae</translation>
    </message>
    <message>
        <source>Marks low life</source>
        <extracomment>Text › Colour: choice</extracomment>
        <translation>Marca la vida baja</translation>
    </message>
    <message>
        <source>Own colour</source>
        <extracomment>Text: field</extracomment>
        <translation>Color propio</translation>
    </message>
    <message>
        <source>What its letters are filled with.</source>
        <extracomment>Text › Own colour: help</extracomment>
        <translation>Con qué se rellenan sus letras.</translation>
    </message>
    <message>
        <source>Outlined</source>
        <extracomment>Text: field</extracomment>
        <translation>Con contorno</translation>
    </message>
    <message>
        <source>So that it reads over any picture.</source>
        <extracomment>Text › Outlined: help</extracomment>
        <translation>Para que se lea sobre cualquier imagen.</translation>
    </message>
    <message>
        <source>Wraps</source>
        <extracomment>Text: field</extracomment>
        <translation>Salta de línea</translation>
    </message>
    <message>
        <source>Takes several lines, from the top of its box.</source>
        <extracomment>Text › Wraps: help</extracomment>
        <translation>Ocupa varias líneas, desde lo alto de su caja.</translation>
    </message>
    <message>
        <source>Battler</source>
        <extracomment>Text: field</extracomment>
        <translation>Combatiente</translation>
    </message>
    <message>
        <source>Who it is about, and who a is in its formulas. The boss is the enemy with the most life when full.</source>
        <extracomment>Text › Battler: help</extracomment>
        <translation>De quién trata, y quién es a en sus fórmulas. El jefe es el enemigo con más vida máxima.</translation>
    </message>
    <message>
        <source>Its panel&apos;s, or whoever acts</source>
        <extracomment>Text › Battler: choice</extracomment>
        <translation>El de su panel, o quien actúa</translation>
    </message>
    <message>
        <source>The target</source>
        <extracomment>Text › Battler: choice</extracomment>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>The boss</source>
        <extracomment>Text › Battler: choice</extracomment>
        <translation>El jefe</translation>
    </message>
    <message>
        <source>The first hero</source>
        <extracomment>Text › Battler: choice</extracomment>
        <translation>El primer héroe</translation>
    </message>
    <message>
        <source>Gauge</source>
        <extracomment>Gauge: label</extracomment>
        <translation>Barra</translation>
    </message>
    <message>
        <source>A bar that fills.</source>
        <extracomment>Gauge: help</extracomment>
        <translation>Una barra que se llena.</translation>
    </message>
    <message>
        <source>Measures</source>
        <extracomment>Gauge: field</extracomment>
        <translation>Mide</translation>
    </message>
    <message>
        <source>What fills it.</source>
        <extracomment>Gauge › Measures: help</extracomment>
        <translation>Qué la llena.</translation>
    </message>
    <message>
        <source>A pool</source>
        <extracomment>Gauge › Measures: choice</extracomment>
        <translation>Un medidor</translation>
    </message>
    <message>
        <source>The turn gauge</source>
        <extracomment>Gauge › Measures: choice</extracomment>
        <translation>La barra de turno</translation>
    </message>
    <message>
        <source>The gauge takes this pool&apos;s colour.</source>
        <extracomment>Gauge › Pool: help</extracomment>
        <translation>La barra toma el color de este medidor.</translation>
    </message>
    <message>
        <source>A formula for how much there is.</source>
        <extracomment>Gauge › Value: help</extracomment>
        <translation>Una fórmula de cuánto hay.</translation>
    </message>
    <message>
        <source>Full at</source>
        <extracomment>Gauge: field</extracomment>
        <translation>Llena en</translation>
    </message>
    <message>
        <source>A formula for the value that fills it.</source>
        <extracomment>Gauge › Full at: help</extracomment>
        <translation>Una fórmula del valor que la llena.</translation>
    </message>
    <message>
        <source>What the bar is filled with.</source>
        <extracomment>Gauge › Colour: help</extracomment>
        <translation>Con qué se llena la barra.</translation>
    </message>
    <message>
        <source>A gauge for each pool that is shown, with its name and value.</source>
        <extracomment>Pools: help</extracomment>
        <translation>Una barra por cada medidor visible, con su nombre y valor.</translation>
    </message>
    <message>
        <source>Life comes first, and then the others in their order.</source>
        <extracomment>Pools › Pools: help</extracomment>
        <translation>La vida va primero, y luego los demás en su orden.</translation>
    </message>
    <message>
        <source>Life alone</source>
        <extracomment>Pools › Pools: choice</extracomment>
        <translation>Solo la vida</translation>
    </message>
    <message>
        <source>All but life</source>
        <extracomment>Pools › Pools: choice</extracomment>
        <translation>Todos menos la vida</translation>
    </message>
    <message>
        <source>Laid out</source>
        <extracomment>Pools: field</extracomment>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Side by side, or one under another.</source>
        <extracomment>Pools › Laid out: help</extracomment>
        <translation>Uno junto a otro, o uno bajo otro.</translation>
    </message>
    <message>
        <source>Further pools are left out.</source>
        <extracomment>Pools › At most: help</extracomment>
        <translation>Los demás medidores se omiten.</translation>
    </message>
    <message>
        <source>pools</source>
        <extracomment>Pools › At most: unit</extracomment>
        <translation>medidores</translation>
    </message>
    <message>
        <source>Names and values</source>
        <extracomment>Pools: field</extracomment>
        <translation>Nombres y valores</translation>
    </message>
    <message>
        <source>Otherwise there are only the bars.</source>
        <extracomment>Pools › Names and values: help</extracomment>
        <translation>Si no, solo están las barras.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <extracomment>Pools: field</extracomment>
        <translation>Separación</translation>
    </message>
    <message>
        <source>The gap between two gauges.</source>
        <extracomment>Pools › Spacing: help</extracomment>
        <translation>El hueco entre dos barras.</translation>
    </message>
    <message>
        <source>Narrowest</source>
        <extracomment>Pools: field</extracomment>
        <translation>Ancho mínimo</translation>
    </message>
    <message>
        <source>Pools are left out until each has this much room, with its gap.</source>
        <extracomment>Pools › Narrowest: help</extracomment>
        <translation>Se omiten medidores hasta que cada uno tiene este espacio, con su hueco.</translation>
    </message>
    <message>
        <source>Widest</source>
        <extracomment>Pools: field</extracomment>
        <translation>Ancho máximo</translation>
    </message>
    <message>
        <source>No pool takes more room, with its gap. 0 is no limit.</source>
        <extracomment>Pools › Widest: help</extracomment>
        <translation>Ningún medidor ocupa más, con su hueco. 0 es sin límite.</translation>
    </message>
    <message>
        <source>Life&apos;s width</source>
        <extracomment>Pools: field</extracomment>
        <translation>Ancho de la vida</translation>
    </message>
    <message>
        <source>Life is this many times as wide as another.</source>
        <extracomment>Pools › Life&apos;s width: help</extracomment>
        <translation>La vida es estas veces más ancha que otro.</translation>
    </message>
    <message>
        <source>With the turn gauge</source>
        <extracomment>Pools: field</extracomment>
        <translation>Con la barra de turno</translation>
    </message>
    <message>
        <source>It comes last, under the turn systems that have one.</source>
        <extracomment>Pools › With the turn gauge: help</extracomment>
        <translation>Va la última, en los sistemas de turnos que la tienen.</translation>
    </message>
    <message>
        <source>A row of icons for states and buffs.</source>
        <extracomment>States: help</extracomment>
        <translation>Una fila de iconos de estados y mejoras.</translation>
    </message>
    <message>
        <source>Where the icons lie in their box.</source>
        <extracomment>States › Aligned: help</extracomment>
        <translation>Dónde van los iconos en su caja.</translation>
    </message>
    <message>
        <source>A battler&apos;s portrait. From the front, hits on a hero land on it.</source>
        <extracomment>Face: help</extracomment>
        <translation>El retrato de un combatiente. De frente, los golpes a un héroe caen sobre él.</translation>
    </message>
    <message>
        <source>For a face that is a sheet: a formula for the cell, from 1, such as a.lifeRate &lt; 0.25 ? 2 : 1.</source>
        <extracomment>Face › Cell: help</extracomment>
        <translation>Para una cara que es una hoja: una fórmula de la celda, desde 1, como a.lifeRate &lt; 0.25 ? 2 : 1.</translation>
    </message>
    <message>
        <source>Framed</source>
        <extracomment>Face: field</extracomment>
        <translation>Con marco</translation>
    </message>
    <message>
        <source>The frame lights up while the hero chooses.</source>
        <extracomment>Face › Framed: help</extracomment>
        <translation>El marco se ilumina mientras el héroe elige.</translation>
    </message>
    <message>
        <source>An image, or one cell of a sheet.</source>
        <extracomment>Picture: help</extracomment>
        <translation>Una imagen, o una celda de una hoja.</translation>
    </message>
    <message>
        <source>A picture or a sheet from the project&apos;s assets.</source>
        <extracomment>Picture › Image: help</extracomment>
        <translation>Una imagen o una hoja de los recursos del proyecto.</translation>
    </message>
    <message>
        <source>For a sheet: a formula for the cell, from 1.</source>
        <extracomment>Picture › Cell: help</extracomment>
        <translation>Para una hoja: una fórmula de la celda, desde 1.</translation>
    </message>
    <message>
        <source>Its idle pose</source>
        <extracomment>Picture › Cell: when blank</extracomment>
        <translation>Su pose de reposo</translation>
    </message>
    <message>
        <source>Stretches</source>
        <extracomment>Picture: field</extracomment>
        <translation>Se estira</translation>
    </message>
    <message>
        <source>Fills its box, and does not keep its shape.</source>
        <extracomment>Picture › Stretches: help</extracomment>
        <translation>Llena su caja, sin mantener su forma.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <extracomment>Picture: field</extracomment>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Lower lets what is behind show through.</source>
        <extracomment>Picture › Opacity: help</extracomment>
        <translation>Si baja, deja ver lo de detrás.</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>Window: label</extracomment>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>An empty window, to lie behind other parts.</source>
        <extracomment>Window: help</extracomment>
        <translation>Una ventana vacía, para ir detrás de otras partes.</translation>
    </message>
    <message>
        <source>Only for</source>
        <extracomment>Party: field</extracomment>
        <translation>Solo para</translation>
    </message>
    <message>
        <source>A formula that a battler, a, must meet to have a panel.</source>
        <extracomment>Party › Only for: help</extracomment>
        <translation>Una fórmula que un combatiente, a, debe cumplir para tener panel.</translation>
    </message>
    <message>
        <source>Side margin</source>
        <extracomment>Party: field</extracomment>
        <translation>Margen lateral</translation>
    </message>
    <message>
        <source>Between the panels and the sides of the box.</source>
        <extracomment>Party › Side margin: help</extracomment>
        <translation>Entre los paneles y los lados de la caja.</translation>
    </message>
    <message>
        <source>Top margin</source>
        <extracomment>Party: field</extracomment>
        <translation>Margen superior</translation>
    </message>
    <message>
        <source>Between the panels and the top and bottom.</source>
        <extracomment>Party › Top margin: help</extracomment>
        <translation>Entre los paneles y los bordes superior e inferior.</translation>
    </message>
    <message>
        <source>Spacing across</source>
        <extracomment>Party: field</extracomment>
        <translation>Separación horizontal</translation>
    </message>
    <message>
        <source>The gap between two columns of panels.</source>
        <extracomment>Party › Spacing across: help</extracomment>
        <translation>El hueco entre dos columnas de paneles.</translation>
    </message>
    <message>
        <source>Spacing down</source>
        <extracomment>Party: field</extracomment>
        <translation>Separación vertical</translation>
    </message>
    <message>
        <source>The gap between two rows of panels.</source>
        <extracomment>Party › Spacing down: help</extracomment>
        <translation>El hueco entre dos filas de paneles.</translation>
    </message>
    <message>
        <source>Panel&apos;s width</source>
        <extracomment>Party: field</extracomment>
        <translation>Ancho del panel</translation>
    </message>
    <message>
        <source>The size that the parts were placed at. Over or under a battler, a panel has this size.</source>
        <extracomment>Party › Panel&apos;s width: help</extracomment>
        <translation>El tamaño con que se colocaron las partes. Sobre o bajo un combatiente, un panel tiene este tamaño.</translation>
    </message>
    <message>
        <source>Panel&apos;s height</source>
        <extracomment>Party: field</extracomment>
        <translation>Alto del panel</translation>
    </message>
    <message>
        <source>A panel for each enemy that stands.</source>
        <extracomment>Enemies: help</extracomment>
        <translation>Un panel por cada enemigo en pie.</translation>
    </message>
    <message>
        <source>Turn bar</source>
        <extracomment>Turn bar: label</extracomment>
        <translation>Barra de turnos</translation>
    </message>
    <message>
        <source>Who acts next.</source>
        <extracomment>Turn bar: help</extracomment>
        <translation>Quién actúa después.</translation>
    </message>
    <message>
        <source>The first turn is at the top, or at the left.</source>
        <extracomment>Turn bar › Runs: help</extracomment>
        <translation>El primer turno va arriba o a la izquierda.</translation>
    </message>
    <message>
        <source>How many turns it looks ahead, if they fit.</source>
        <extracomment>Turn bar › At most: help</extracomment>
        <translation>Cuántos turnos anticipa, si caben.</translation>
    </message>
    <message>
        <source>Has names</source>
        <extracomment>Turn bar: field</extracomment>
        <translation>Con nombres</translation>
    </message>
    <message>
        <source>Otherwise there are only faces.</source>
        <extracomment>Turn bar › Has names: help</extracomment>
        <translation>Si no, solo hay caras.</translation>
    </message>
    <message>
        <source>Panel&apos;s length</source>
        <extracomment>Turn bar: field</extracomment>
        <translation>Largo del panel</translation>
    </message>
    <message>
        <source>The most that one turn takes of the bar, with its gap.</source>
        <extracomment>Turn bar › Panel&apos;s length: help</extracomment>
        <translation>Lo más que ocupa un turno en la barra, con su hueco.</translation>
    </message>
    <message>
        <source>May grow by</source>
        <extracomment>Turn bar: field</extracomment>
        <translation>Puede crecer</translation>
    </message>
    <message>
        <source>The bar is this much longer in a fight whose turns would be cramped.</source>
        <extracomment>Turn bar › May grow by: help</extracomment>
        <translation>La barra se alarga esto en un combate cuyos turnos quedarían apretados.</translation>
    </message>
    <message>
        <source>Help line</source>
        <extracomment>Help line: label</extracomment>
        <translation>Línea de ayuda</translation>
    </message>
    <message>
        <source>Describes the highlighted command or target.</source>
        <extracomment>Help line: help</extracomment>
        <translation>Describe el comando u objetivo resaltado.</translation>
    </message>
    <message>
        <source>Words</source>
        <extracomment>Help line: group</extracomment>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Fits its text</source>
        <extracomment>Help line: field</extracomment>
        <translation>Se ajusta a su texto</translation>
    </message>
    <message>
        <source>The window is only as large as its text, centred in the box. Otherwise it fills the box.</source>
        <extracomment>Help line › Fits its text: help</extracomment>
        <translation>La ventana solo es tan grande como su texto, centrada en la caja. Si no, llena la caja.</translation>
    </message>
    <message>
        <source>Without one, the text is outlined.</source>
        <extracomment>Help line › Has a window: help</extracomment>
        <translation>Sin ella, el texto lleva contorno.</translation>
    </message>
    <message>
        <source>Action name</source>
        <extracomment>Action name: label</extracomment>
        <translation>Nombre de la acción</translation>
    </message>
    <message>
        <source>Names each action, and gives brief notices.</source>
        <extracomment>Action name: help</extracomment>
        <translation>Nombra cada acción y da avisos breves.</translation>
    </message>
    <message>
        <source>Message box</source>
        <extracomment>Message box: label</extracomment>
        <translation>Cuadro de mensajes</translation>
    </message>
    <message>
        <source>Messages and questions. It grows for a long text.</source>
        <extracomment>Message box: help</extracomment>
        <translation>Mensajes y preguntas. Crece con un texto largo.</translation>
    </message>
    <message>
        <source>Face size</source>
        <extracomment>Message box: field</extracomment>
        <translation>Tamaño de la cara</translation>
    </message>
    <message>
        <source>The side of the speaker&apos;s face. 0 leaves it out.</source>
        <extracomment>Message box › Face size: help</extracomment>
        <translation>El lado de la cara de quien habla. 0 la omite.</translation>
    </message>
    <message>
        <source>The box of the first running timer. Others go below.</source>
        <extracomment>Timers: help</extracomment>
        <translation>La caja del primer temporizador en marcha. Los demás van debajo.</translation>
    </message>
    <message>
        <source>What a victory brought, centred in the box.</source>
        <extracomment>Spoils: help</extracomment>
        <translation>Lo que dio una victoria, centrado en la caja.</translation>
    </message>
    <message>
        <source>Endings</source>
        <extracomment>Spoils: group</extracomment>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Ending title</source>
        <extracomment>Ending title: label</extracomment>
        <translation>Título del final</translation>
    </message>
    <message>
        <source>A band that says how the battle ended.</source>
        <extracomment>Ending title: help</extracomment>
        <translation>Una franja que dice cómo acabó el combate.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <extracomment>Inspector: label</extracomment>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>What is known of a battler, when the player asks.</source>
        <extracomment>Inspector: help</extracomment>
        <translation>Lo que se sabe de un combatiente, cuando el jugador lo pide.</translation>
    </message>
    <message>
        <source>Arena</source>
        <extracomment>Arena: label</extracomment>
        <translation>Arena</translation>
    </message>
    <message>
        <source>The room that the windows leave. Heroes line up at its lower right, and a field fills it. On a tall screen, the wide screen&apos;s arena is shrunk into it.</source>
        <extracomment>Arena: help</extracomment>
        <translation>El espacio que dejan las ventanas. Los héroes se alinean abajo a la derecha, y un tablero lo llena. En una pantalla vertical, la arena de la ancha se reduce para caber.</translation>
    </message>
    <message>
        <source>The size that it is designed at, usually the stage&apos;s. It is scaled to fit any other.</source>
        <extracomment>Screen › Width: help</extracomment>
        <translation>El tamaño con que se diseña, normalmente el del escenario. Se escala a cualquier otro.</translation>
    </message>
    <message>
        <source>Tall screen</source>
        <extracomment>Screen: field</extracomment>
        <translation>Pantalla vertical</translation>
    </message>
    <message>
        <source>Takes its place in a window that is taller than wide, such as an upright phone.</source>
        <extracomment>Screen › Tall screen: help</extracomment>
        <translation>La sustituye en una ventana más alta que ancha, como un móvil en vertical.</translation>
    </message>
    <message>
        <source>The standard one</source>
        <extracomment>Screen › Tall screen: when blank</extracomment>
        <translation>La estándar</translation>
    </message>
    <message>
        <source>Windows</source>
        <extracomment>Skin: group</extracomment>
        <translation>Ventanas</translation>
    </message>
    <message>
        <source>Window image</source>
        <extracomment>Skin: field</extracomment>
        <translation>Imagen de ventana</translation>
    </message>
    <message>
        <source>Cut into nine slices, so that its corners keep their shape at any size.</source>
        <extracomment>Skin › Window image: help</extracomment>
        <translation>Se corta en nueve partes, para que sus esquinas mantengan la forma a cualquier tamaño.</translation>
    </message>
    <message>
        <source>Flat colour</source>
        <extracomment>Skin › Window image: when blank</extracomment>
        <translation>Color liso</translation>
    </message>
    <message>
        <source>Left slice</source>
        <extracomment>Skin: field</extracomment>
        <translation>Corte izquierdo</translation>
    </message>
    <message>
        <source>This much of that side of the window image keeps its size. The rest stretches.</source>
        <extracomment>Skin › Left slice: help</extracomment>
        <translation>Esta porción de ese lado de la imagen mantiene su tamaño. El resto se estira.</translation>
    </message>
    <message>
        <source>Top slice</source>
        <extracomment>Skin: field</extracomment>
        <translation>Corte superior</translation>
    </message>
    <message>
        <source>Right slice</source>
        <extracomment>Skin: field</extracomment>
        <translation>Corte derecho</translation>
    </message>
    <message>
        <source>Bottom slice</source>
        <extracomment>Skin: field</extracomment>
        <translation>Corte inferior</translation>
    </message>
    <message>
        <source>Window colour</source>
        <extracomment>Skin: field</extracomment>
        <translation>Color de ventana</translation>
    </message>
    <message>
        <source>Behind the turn bar&apos;s panels, and behind every window if there is no image.</source>
        <extracomment>Skin › Window colour: help</extracomment>
        <translation>Detrás de los paneles de la barra de turnos, y de todas las ventanas si no hay imagen.</translation>
    </message>
    <message>
        <source>Border colour</source>
        <extracomment>Skin: field</extracomment>
        <translation>Color del borde</translation>
    </message>
    <message>
        <source>The line around flat windows, and dividing lines.</source>
        <extracomment>Skin › Border colour: help</extracomment>
        <translation>La línea que rodea las ventanas lisas, y las líneas divisorias.</translation>
    </message>
    <message>
        <source>Border width</source>
        <extracomment>Skin: field</extracomment>
        <translation>Grosor del borde</translation>
    </message>
    <message>
        <source>How thick the line around a flat window is.</source>
        <extracomment>Skin › Border width: help</extracomment>
        <translation>El grosor de la línea que rodea una ventana lisa.</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <extracomment>Skin: field</extracomment>
        <translation>Radio de esquina</translation>
    </message>
    <message>
        <source>How round a flat window&apos;s corners are.</source>
        <extracomment>Skin › Corner radius: help</extracomment>
        <translation>Lo redondas que son las esquinas de una ventana lisa.</translation>
    </message>
    <message>
        <source>Padding</source>
        <extracomment>Skin: field</extracomment>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>The space between a window&apos;s edge and a list in it.</source>
        <extracomment>Skin › Padding: help</extracomment>
        <translation>El espacio entre el borde de una ventana y una lista en ella.</translation>
    </message>
    <message>
        <source>Font</source>
        <extracomment>Skin: field</extracomment>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>A font file, or an image that has been set up as a bitmap font.</source>
        <extracomment>Skin › Font: help</extracomment>
        <translation>Un archivo de fuente, o una imagen preparada como fuente de mapa de bits.</translation>
    </message>
    <message>
        <source>For menus. Smaller labels, arrows and margins are in proportion to it.</source>
        <extracomment>Skin › Text size: help</extracomment>
        <translation>Para los menús. Los rótulos menores, las flechas y los márgenes van en proporción.</translation>
    </message>
    <message>
        <source>Title font</source>
        <extracomment>Skin: field</extracomment>
        <translation>Fuente de títulos</translation>
    </message>
    <message>
        <source>For an action&apos;s name, and titles such as “Victory”.</source>
        <extracomment>Skin › Title font: help</extracomment>
        <translation>Para el nombre de una acción y títulos como «Victoria».</translation>
    </message>
    <message>
        <source>The same</source>
        <extracomment>Skin › Title font: when blank</extracomment>
        <translation>La misma</translation>
    </message>
    <message>
        <source>Title size</source>
        <extracomment>Skin: field</extracomment>
        <translation>Tamaño de títulos</translation>
    </message>
    <message>
        <source>For the title over the spoils. Other endings follow it.</source>
        <extracomment>Skin › Title size: help</extracomment>
        <translation>Para el título sobre el botín. Los demás finales lo siguen.</translation>
    </message>
    <message>
        <source>Number font</source>
        <extracomment>Skin: field</extracomment>
        <translation>Fuente de números</translation>
    </message>
    <message>
        <source>For the numbers that float from a battler.</source>
        <extracomment>Skin › Number font: help</extracomment>
        <translation>Para los números que flotan desde un combatiente.</translation>
    </message>
    <message>
        <source>Text colour</source>
        <extracomment>Skin: field</extracomment>
        <translation>Color del texto</translation>
    </message>
    <message>
        <source>The words in menus and messages.</source>
        <extracomment>Skin › Text colour: help</extracomment>
        <translation>Las palabras de menús y mensajes.</translation>
    </message>
    <message>
        <source>The cursor, the pointer and whoever is acting.</source>
        <extracomment>Skin › Accent: help</extracomment>
        <translation>El cursor, el puntero y quien actúa.</translation>
    </message>
    <message>
        <source>Buffs, and a level gained.</source>
        <extracomment>Skin › Good news: help</extracomment>
        <translation>Las mejoras y una subida de nivel.</translation>
    </message>
    <message>
        <source>Low life, debuffs, and why a choice is refused.</source>
        <extracomment>Skin › Bad news: help</extracomment>
        <translation>La vida baja, las mermas y por qué se rechaza una opción.</translation>
    </message>
    <message>
        <source>Charging</source>
        <extracomment>Skin: field</extracomment>
        <translation>Cargando</translation>
    </message>
    <message>
        <source>A skill that is charging, and a skill just learnt.</source>
        <extracomment>Skin › Charging: help</extracomment>
        <translation>Una habilidad en carga y una recién aprendida.</translation>
    </message>
    <message>
        <source>Outline</source>
        <extracomment>Skin: field</extracomment>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Around floating text, and the shadow of other text.</source>
        <extracomment>Skin › Outline: help</extracomment>
        <translation>Alrededor del texto flotante, y la sombra del resto del texto.</translation>
    </message>
    <message>
        <source>Text shadow</source>
        <extracomment>Skin: field</extracomment>
        <translation>Sombra del texto</translation>
    </message>
    <message>
        <source>Puts a shadow one pixel below and right of text.</source>
        <extracomment>Skin › Text shadow: help</extracomment>
        <translation>Pone una sombra un píxel abajo y a la derecha del texto.</translation>
    </message>
    <message>
        <source>Message speed</source>
        <extracomment>Skin: field</extracomment>
        <translation>Velocidad de mensajes</translation>
    </message>
    <message>
        <source>How fast a message is written out. 0 shows it at once.</source>
        <extracomment>Skin › Message speed: help</extracomment>
        <translation>Lo rápido que se escribe un mensaje. 0 lo muestra de golpe.</translation>
    </message>
    <message>
        <source>letters/s</source>
        <extracomment>Skin › Message speed: unit</extracomment>
        <translation>letras/s</translation>
    </message>
    <message>
        <source>Gauges</source>
        <extracomment>Skin: group</extracomment>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Empty part</source>
        <extracomment>Skin: field</extracomment>
        <translation>Parte vacía</translation>
    </message>
    <message>
        <source>The filled part has its pool&apos;s own colour.</source>
        <extracomment>Skin › Empty part: help</extracomment>
        <translation>La parte llena tiene el color de su medidor.</translation>
    </message>
    <message>
        <source>Trail</source>
        <extracomment>Skin: field</extracomment>
        <translation>Estela</translation>
    </message>
    <message>
        <source>The life that a hit has just taken, before it drains away.</source>
        <extracomment>Skin › Trail: help</extracomment>
        <translation>La vida que un golpe acaba de quitar, antes de que se vacíe.</translation>
    </message>
    <message>
        <source>Round ends</source>
        <extracomment>Skin: field</extracomment>
        <translation>Extremos redondos</translation>
    </message>
    <message>
        <source>Otherwise a gauge is a plain rectangle.</source>
        <extracomment>Skin › Round ends: help</extracomment>
        <translation>Si no, una barra es un simple rectángulo.</translation>
    </message>
    <message>
        <source>Empty image</source>
        <extracomment>Skin: field</extracomment>
        <translation>Imagen vacía</translation>
    </message>
    <message>
        <source>Stretched behind every gauge.</source>
        <extracomment>Skin › Empty image: help</extracomment>
        <translation>Se estira detrás de cada barra.</translation>
    </message>
    <message>
        <source>Filled image</source>
        <extracomment>Skin: field</extracomment>
        <translation>Imagen llena</translation>
    </message>
    <message>
        <source>Laid over a gauge&apos;s colour as far as it is filled. Draw shine and shade on a clear ground.</source>
        <extracomment>Skin › Filled image: help</extracomment>
        <translation>Se superpone al color de una barra hasta donde está llena. Dibuja brillo y sombra sobre fondo transparente.</translation>
    </message>
    <message>
        <source>Cursors</source>
        <extracomment>Skin: group</extracomment>
        <translation>Cursores</translation>
    </message>
    <message>
        <source>Highlight</source>
        <extracomment>Skin: field</extracomment>
        <translation>Resalte</translation>
    </message>
    <message>
        <source>Draws a bar of the accent colour behind the chosen line.</source>
        <extracomment>Skin › Highlight: help</extracomment>
        <translation>Dibuja una franja del color de acento tras la línea elegida.</translation>
    </message>
    <message>
        <source>Cursor</source>
        <extracomment>Skin: field</extracomment>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Stands to the left of the chosen line.</source>
        <extracomment>Skin › Cursor: help</extracomment>
        <translation>Va a la izquierda de la línea elegida.</translation>
    </message>
    <message>
        <source>Pointer</source>
        <extracomment>Skin: field</extracomment>
        <translation>Puntero</translation>
    </message>
    <message>
        <source>Hangs over the battler who is aimed at.</source>
        <extracomment>Skin › Pointer: help</extracomment>
        <translation>Flota sobre el combatiente al que se apunta.</translation>
    </message>
    <message>
        <source>A triangle</source>
        <extracomment>Skin › Pointer: when blank</extracomment>
        <translation>Un triángulo</translation>
    </message>
    <message>
        <source>Floating text</source>
        <extracomment>Skin: group</extracomment>
        <translation>Texto flotante</translation>
    </message>
    <message>
        <source>The number of an ordinary hit.</source>
        <extracomment>Skin › Damage: help</extracomment>
        <translation>El número de un golpe normal.</translation>
    </message>
    <message>
        <source>{color} at {size} px, and {motion}</source>
        <extracomment>Floating text: sentence</extracomment>
        <translation>{color} a {size} px, y {motion}</translation>
    </message>
    <message>
        <source>How high its letters are.</source>
        <extracomment>Floating text › Size: help</extracomment>
        <translation>La altura de sus letras.</translation>
    </message>
    <message>
        <source>Motion</source>
        <extracomment>Floating text: field</extracomment>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>How it moves until it fades.</source>
        <extracomment>Floating text › Motion: help</extracomment>
        <translation>Cómo se mueve hasta desvanecerse.</translation>
    </message>
    <message>
        <source>bounces</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>rebota</translation>
    </message>
    <message>
        <source>rises</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>sube</translation>
    </message>
    <message>
        <source>drops</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>cae</translation>
    </message>
    <message>
        <source>pops up</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>salta</translation>
    </message>
    <message>
        <source>stays still</source>
        <extracomment>Floating text › Motion: choice</extracomment>
        <translation>queda quieto</translation>
    </message>
    <message>
        <source>Critical</source>
        <extracomment>Skin: field</extracomment>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>A critical hit, or a hit on a weakness.</source>
        <extracomment>Skin › Critical: help</extracomment>
        <translation>Un golpe crítico o a una debilidad.</translation>
    </message>
    <message>
        <source>Healing</source>
        <extracomment>Skin: field</extracomment>
        <translation>Curación</translation>
    </message>
    <message>
        <source>Life that is regained.</source>
        <extracomment>Skin › Healing: help</extracomment>
        <translation>La vida que se recupera.</translation>
    </message>
    <message>
        <source>Such as “Miss”. A state or a pool keeps its own colour.</source>
        <extracomment>Skin › Words: help</extracomment>
        <translation>Como «Fallo». Un estado o un medidor conserva su color.</translation>
    </message>
    <message>
        <source>Layers</source>
        <extracomment>Background: group</extracomment>
        <translation>Capas</translation>
    </message>
    <message>
        <source>From back to front.</source>
        <extracomment>Background › Layers: help</extracomment>
        <translation>De atrás adelante.</translation>
    </message>
    <message>
        <source>layer</source>
        <extracomment>Background › Layers: one entry</extracomment>
        <translation>capa</translation>
    </message>
    <message>
        <source>Layer</source>
        <extracomment>Layer: label</extracomment>
        <translation>Capa</translation>
    </message>
    <message>
        <source>A flat colour.</source>
        <extracomment>Colour: help</extracomment>
        <translation>Un color liso.</translation>
    </message>
    <message>
        <source>Colour {color}</source>
        <extracomment>Colour: sentence</extracomment>
        <translation>Color {color}</translation>
    </message>
    <message>
        <source>What it is filled with.</source>
        <extracomment>Colour › Colour: help</extracomment>
        <translation>Con qué se rellena.</translation>
    </message>
    <message>
        <source>Where it starts, from the top of the stage.</source>
        <extracomment>Colour › Top: help</extracomment>
        <translation>Dónde empieza, desde lo alto del escenario.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <extracomment>Colour: field</extracomment>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Where it ends, from the top of the stage.</source>
        <extracomment>Colour › Bottom: help</extracomment>
        <translation>Dónde acaba, desde lo alto del escenario.</translation>
    </message>
    <message>
        <source>Lower lets the layers behind show through.</source>
        <extracomment>Colour › Opacity: help</extracomment>
        <translation>Si baja, deja ver las capas de detrás.</translation>
    </message>
    <message>
        <source>In front</source>
        <extracomment>Colour: field</extracomment>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Drawn over the battlers.</source>
        <extracomment>Colour › In front: help</extracomment>
        <translation>Se dibuja sobre los combatientes.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <extracomment>Gradient: label</extracomment>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>Fades from one colour down to another.</source>
        <extracomment>Gradient: help</extracomment>
        <translation>Pasa de un color a otro hacia abajo.</translation>
    </message>
    <message>
        <source>Gradient from {from} to {to}</source>
        <extracomment>Gradient: sentence</extracomment>
        <translation>Degradado de {from} a {to}</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>Gradient: field</extracomment>
        <translation>De</translation>
    </message>
    <message>
        <source>The colour at the top edge of the layer.</source>
        <extracomment>Gradient › From: help</extracomment>
        <translation>El color del borde superior de la capa.</translation>
    </message>
    <message>
        <source>The colour at the bottom edge of the layer.</source>
        <extracomment>Gradient › To: help</extracomment>
        <translation>El color del borde inferior de la capa.</translation>
    </message>
    <message>
        <source>An image, which may scroll.</source>
        <extracomment>Image: help</extracomment>
        <translation>Una imagen, que puede desplazarse.</translation>
    </message>
    <message>
        <source>Image {image} scrolling at {scroll_x} px a second</source>
        <extracomment>Image: sentence</extracomment>
        <translation>Imagen {image} que se desplaza a {scroll_x} px por segundo</translation>
    </message>
    <message>
        <source>A picture from the project&apos;s assets, which fills this layer.</source>
        <extracomment>Image › Image: help</extracomment>
        <translation>Una imagen de los recursos del proyecto, que llena esta capa.</translation>
    </message>
    <message>
        <source>Scroll across</source>
        <extracomment>Image: field</extracomment>
        <translation>Desplazar a lo ancho</translation>
    </message>
    <message>
        <source>It wraps around. Negative goes left.</source>
        <extracomment>Image › Scroll across: help</extracomment>
        <translation>Da la vuelta. En negativo va a la izquierda.</translation>
    </message>
    <message>
        <source>px/s</source>
        <extracomment>Image › Scroll across: unit</extracomment>
        <translation>px/s</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <extracomment>Image: field</extracomment>
        <translation>Desplazar a lo alto</translation>
    </message>
    <message>
        <source>It wraps around. Negative goes up.</source>
        <extracomment>Image › Scroll down: help</extracomment>
        <translation>Da la vuelta. En negativo va hacia arriba.</translation>
    </message>
    <message>
        <source>Parallax</source>
        <extracomment>Image: field</extracomment>
        <translation>Paralaje</translation>
    </message>
    <message>
        <source>How far it follows the camera&apos;s sway. Near layers follow most.</source>
        <extracomment>Image › Parallax: help</extracomment>
        <translation>Cuánto sigue el vaivén de la cámara. Las capas cercanas lo siguen más.</translation>
    </message>
    <message>
        <source>Fit</source>
        <extracomment>Image: field</extracomment>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Cover keeps its shape and crops it; tile repeats it at its own size.</source>
        <extracomment>Image › Fit: help</extracomment>
        <translation>Cubrir mantiene su forma y la recorta; mosaico la repite a su tamaño.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <extracomment>Image › Fit: choice</extracomment>
        <translation>Estirar</translation>
    </message>
    <message>
        <source>Tile</source>
        <extracomment>Image › Fit: choice</extracomment>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>Sequence: group</extracomment>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Clips</source>
        <extracomment>Sequence: field</extracomment>
        <translation>Clips</translation>
    </message>
    <message>
        <source>They may overlap in time. After the last, everyone returns home.</source>
        <extracomment>Sequence › Clips: help</extracomment>
        <translation>Pueden solaparse. Tras el último, todos vuelven a su sitio.</translation>
    </message>
    <message>
        <source>clip</source>
        <extracomment>Sequence › Clips: one entry</extracomment>
        <translation>clip</translation>
    </message>
    <message>
        <source>Clip</source>
        <extracomment>Clip: label</extracomment>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Runs, dashes or jumps somewhere, and stays there.</source>
        <extracomment>Move: help</extracomment>
        <translation>Corre, se lanza o salta a un sitio, y se queda ahí.</translation>
    </message>
    <message>
        <source>Go {to}</source>
        <extracomment>Move: sentence</extracomment>
        <translation>Ir {to}</translation>
    </message>
    <message>
        <source>Where</source>
        <extracomment>Move: field</extracomment>
        <translation>Adónde</translation>
    </message>
    <message>
        <source>The user&apos;s opponent is its targets, and theirs is the user.</source>
        <extracomment>Move › Where: help</extracomment>
        <translation>El oponente del usuario son sus objetivos, y el de estos, el usuario.</translation>
    </message>
    <message>
        <source>home</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>a su sitio</translation>
    </message>
    <message>
        <source>on from where it is</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>desde donde está</translation>
    </message>
    <message>
        <source>in front of its opponent</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>ante su oponente</translation>
    </message>
    <message>
        <source>behind its opponent</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>tras su oponente</translation>
    </message>
    <message>
        <source>onto its opponent</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>sobre su oponente</translation>
    </message>
    <message>
        <source>to the centre</source>
        <extracomment>Move › Where: choice</extracomment>
        <translation>al centro</translation>
    </message>
    <message>
        <source>Further towards its opponent. Negative knocks it back.</source>
        <extracomment>Move › Forwards: help</extracomment>
        <translation>Más hacia su oponente. En negativo lo echa atrás.</translation>
    </message>
    <message>
        <source>Further down the stage, along the ground.</source>
        <extracomment>Move › Down: help</extracomment>
        <translation>Más abajo en el escenario, por el suelo.</translation>
    </message>
    <message>
        <source>How high it jumps on the way. 0 keeps to the ground.</source>
        <extracomment>Move › Jump: help</extracomment>
        <translation>Cuánto salta por el camino. Con 0 va por el suelo.</translation>
    </message>
    <message>
        <source>Ends in the air</source>
        <extracomment>Move: field</extracomment>
        <translation>Acaba en el aire</translation>
    </message>
    <message>
        <source>How far above the ground it stops.</source>
        <extracomment>Move › Ends in the air: help</extracomment>
        <translation>A qué altura del suelo se detiene.</translation>
    </message>
    <message>
        <source>How its speed changes on the way.</source>
        <extracomment>Move › Speed: help</extracomment>
        <translation>Cómo cambia su velocidad por el camino.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <extracomment>Move › Speed: choice</extracomment>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Steady</source>
        <extracomment>Move › Speed: choice</extracomment>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Speeds up</source>
        <extracomment>Move › Speed: choice</extracomment>
        <translation>Acelera</translation>
    </message>
    <message>
        <source>Slows down</source>
        <extracomment>Move › Speed: choice</extracomment>
        <translation>Frena</translation>
    </message>
    <message>
        <source>Faces the way it goes</source>
        <extracomment>Move: field</extracomment>
        <translation>Mira hacia donde va</translation>
    </message>
    <message>
        <source>It turns round to go backwards.</source>
        <extracomment>Move › Faces the way it goes: help</extracomment>
        <translation>Se da la vuelta para ir hacia atrás.</translation>
    </message>
    <message>
        <source>After-images</source>
        <extracomment>Move: field</extracomment>
        <translation>Siluetas</translation>
    </message>
    <message>
        <source>Fading copies follow it.</source>
        <extracomment>Move › After-images: help</extracomment>
        <translation>Le siguen copias que se desvanecen.</translation>
    </message>
    <message>
        <source>The battlers whom it is about.</source>
        <extracomment>Move › Who: help</extracomment>
        <translation>Los combatientes de los que trata.</translation>
    </message>
    <message>
        <source>The user&apos;s other allies</source>
        <extracomment>Move › Who: choice</extracomment>
        <translation>Los demás aliados del usuario</translation>
    </message>
    <message>
        <source>The user&apos;s other foes</source>
        <extracomment>Move › Who: choice</extracomment>
        <translation>Los demás rivales del usuario</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>Move: field</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The frame of the sequence at which it begins.</source>
        <extracomment>Move › Start: help</extracomment>
        <translation>El fotograma de la secuencia en que empieza.</translation>
    </message>
    <message>
        <source>How long it lasts.</source>
        <extracomment>Move › Time: help</extracomment>
        <translation>Cuánto dura.</translation>
    </message>
    <message>
        <source>Shows a pose of its sheet, or else leans or bobs.</source>
        <extracomment>Pose: help</extracomment>
        <translation>Muestra una pose de su hoja o, si no, se inclina o se balancea.</translation>
    </message>
    <message>
        <source>Pose: {pose}</source>
        <extracomment>Pose: sentence</extracomment>
        <translation>Pose: {pose}</translation>
    </message>
    <message>
        <source>What the battler is seen to do.</source>
        <extracomment>Pose › Pose: help</extracomment>
        <translation>Lo que se ve hacer al combatiente.</translation>
    </message>
    <message>
        <source>Grows, spins, fades or tints, and stays so.</source>
        <extracomment>Transform: help</extracomment>
        <translation>Crece, gira, se desvanece o se tiñe, y se queda así.</translation>
    </message>
    <message>
        <source>Become {scale}% in size</source>
        <extracomment>Transform: sentence</extracomment>
        <translation>Pasar al {scale}% de tamaño</translation>
    </message>
    <message>
        <source>200 is twice its usual size.</source>
        <extracomment>Transform › Size: help</extracomment>
        <translation>200 es el doble de su tamaño habitual.</translation>
    </message>
    <message>
        <source>How far it turns, forwards. 360 is a somersault.</source>
        <extracomment>Transform › Rotation: help</extracomment>
        <translation>Cuánto gira hacia delante. 360 es una voltereta.</translation>
    </message>
    <message>
        <source>°</source>
        <extracomment>Transform › Rotation: unit</extracomment>
        <translation>°</translation>
    </message>
    <message>
        <source>0 makes it vanish.</source>
        <extracomment>Transform › Opacity: help</extracomment>
        <translation>0 lo hace desaparecer.</translation>
    </message>
    <message>
        <source>Tint</source>
        <extracomment>Transform: field</extracomment>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Laid over it. A see-through colour is gentler.</source>
        <extracomment>Transform › Tint: help</extracomment>
        <translation>Se le superpone. Un color translúcido es más suave.</translation>
    </message>
    <message>
        <source>Turned round</source>
        <extracomment>Transform: field</extracomment>
        <translation>Dado la vuelta</translation>
    </message>
    <message>
        <source>It faces the other way.</source>
        <extracomment>Transform › Turned round: help</extracomment>
        <translation>Mira al otro lado.</translation>
    </message>
    <message>
        <source>The moment at which the skill&apos;s next blow lands.</source>
        <extracomment>Hit: help</extracomment>
        <translation>El momento en que impacta el siguiente golpe de la habilidad.</translation>
    </message>
    <message>
        <source>Hit, and hold for {frames} frame(s)</source>
        <extracomment>Hit: sentence</extracomment>
        <translation>Golpear y congelar {frames} fotograma(s)</translation>
    </message>
    <message>
        <source>Hit stop</source>
        <extracomment>Hit: field</extracomment>
        <translation>Pausa del golpe</translation>
    </message>
    <message>
        <source>How long the picture stands still on the blow.</source>
        <extracomment>Hit › Hit stop: help</extracomment>
        <translation>Cuánto se congela la imagen en el golpe.</translation>
    </message>
    <message>
        <source>Waits for animations</source>
        <extracomment>Hit: field</extracomment>
        <translation>Espera a las animaciones</translation>
    </message>
    <message>
        <source>The skill&apos;s own Animation steps start here. With this, the blow comes at their end, as suits a spell.</source>
        <extracomment>Hit › Waits for animations: help</extracomment>
        <translation>Los pasos de Animación de la habilidad empiezan aquí. Con esto, el golpe llega al final de ellos, como conviene a un hechizo.</translation>
    </message>
    <message>
        <source>The frame of the blow. It waits for a projectile that is in flight.</source>
        <extracomment>Hit › Start: help</extracomment>
        <translation>El fotograma del golpe. Espera a un proyectil que esté en vuelo.</translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>Camera: label</extracomment>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Pans and zooms, and stays there. The windows keep still.</source>
        <extracomment>Camera: help</extracomment>
        <translation>Se desplaza y se acerca, y se queda ahí. Las ventanas no se mueven.</translation>
    </message>
    <message>
        <source>Look at {focus}, at {zoom}%</source>
        <extracomment>Camera: sentence</extracomment>
        <translation>Mirar a {focus}, al {zoom}%</translation>
    </message>
    <message>
        <source>Looks at</source>
        <extracomment>Camera: field</extracomment>
        <translation>Mira a</translation>
    </message>
    <message>
        <source>The camera follows them as they move.</source>
        <extracomment>Camera › Looks at: help</extracomment>
        <translation>La cámara los sigue al moverse.</translation>
    </message>
    <message>
        <source>the whole stage</source>
        <extracomment>Camera › Looks at: choice</extracomment>
        <translation>todo el escenario</translation>
    </message>
    <message>
        <source>the user</source>
        <extracomment>Camera › Looks at: choice</extracomment>
        <translation>el usuario</translation>
    </message>
    <message>
        <source>the targets</source>
        <extracomment>Camera › Looks at: choice</extracomment>
        <translation>los objetivos</translation>
    </message>
    <message>
        <source>both</source>
        <extracomment>Camera › Looks at: choice</extracomment>
        <translation>ambos</translation>
    </message>
    <message>
        <source>Zoom</source>
        <extracomment>Camera: field</extracomment>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>It never shows past the stage&apos;s edge, so it cannot pan at 100.</source>
        <extracomment>Camera › Zoom: help</extracomment>
        <translation>Nunca muestra más allá del borde del escenario, así que a 100 no puede desplazarse.</translation>
    </message>
    <message>
        <source>Looks further towards the user&apos;s opponent.</source>
        <extracomment>Camera › Forwards: help</extracomment>
        <translation>Mira más hacia el oponente del usuario.</translation>
    </message>
    <message>
        <source>Looks further down the stage.</source>
        <extracomment>Camera › Down: help</extracomment>
        <translation>Mira más abajo en el escenario.</translation>
    </message>
    <message>
        <source>Shake by {strength} px</source>
        <extracomment>Shake: sentence</extracomment>
        <translation>Sacudir {strength} px</translation>
    </message>
    <message>
        <source>How far the stage jolts.</source>
        <extracomment>Shake › Strength: help</extracomment>
        <translation>Cuánto se sacude el escenario.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <extracomment>Projectile: label</extracomment>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>Flies from the user to each target.</source>
        <extracomment>Projectile: help</extracomment>
        <translation>Vuela del usuario a cada objetivo.</translation>
    </message>
    <message>
        <source>Shoot {shape}</source>
        <extracomment>Projectile: sentence</extracomment>
        <translation>Lanzar {shape}</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>Projectile: field</extracomment>
        <translation>Forma</translation>
    </message>
    <message>
        <source>A beam is there at once, and stays for the whole clip.</source>
        <extracomment>Projectile › Shape: help</extracomment>
        <translation>Un rayo llega al instante y dura todo el clip.</translation>
    </message>
    <message>
        <source>an arrow</source>
        <extracomment>Projectile › Shape: choice</extracomment>
        <translation>una flecha</translation>
    </message>
    <message>
        <source>a ball</source>
        <extracomment>Projectile › Shape: choice</extracomment>
        <translation>una bola</translation>
    </message>
    <message>
        <source>a beam</source>
        <extracomment>Projectile › Shape: choice</extracomment>
        <translation>un rayo</translation>
    </message>
    <message>
        <source>an image</source>
        <extracomment>Projectile › Shape: choice</extracomment>
        <translation>una imagen</translation>
    </message>
    <message>
        <source>Draw it pointing to the right. A sheet&apos;s cells play in turn.</source>
        <extracomment>Projectile › Image: help</extracomment>
        <translation>Dibújala apuntando a la derecha. Las celdas de una hoja se muestran por turno.</translation>
    </message>
    <message>
        <source>200 is twice as large.</source>
        <extracomment>Projectile › Size: help</extracomment>
        <translation>200 es el doble.</translation>
    </message>
    <message>
        <source>Arc</source>
        <extracomment>Projectile: field</extracomment>
        <translation>Arco</translation>
    </message>
    <message>
        <source>How high it rises on the way. 0 is straight.</source>
        <extracomment>Projectile › Arc: help</extracomment>
        <translation>Cuánto se eleva por el camino. 0 es recto.</translation>
    </message>
    <message>
        <source>Points along its path</source>
        <extracomment>Projectile: field</extracomment>
        <translation>Apunta según su trayectoria</translation>
    </message>
    <message>
        <source>Otherwise it stays upright.</source>
        <extracomment>Projectile › Points along its path: help</extracomment>
        <translation>Si no, se mantiene derecho.</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>Projectile: field</extracomment>
        <translation>Giro</translation>
    </message>
    <message>
        <source>How far it turns during its flight.</source>
        <extracomment>Projectile › Spin: help</extracomment>
        <translation>Cuánto gira durante el vuelo.</translation>
    </message>
    <message>
        <source>Flies back</source>
        <extracomment>Projectile: field</extracomment>
        <translation>Vuela de vuelta</translation>
    </message>
    <message>
        <source>It goes from each target to the user.</source>
        <extracomment>Projectile › Flies back: help</extracomment>
        <translation>Va de cada objetivo al usuario.</translation>
    </message>
    <message>
        <source>Glows</source>
        <extracomment>Projectile: field</extracomment>
        <translation>Brilla</translation>
    </message>
    <message>
        <source>Adds its light to what is behind it, as fire and magic do.</source>
        <extracomment>Projectile › Glows: help</extracomment>
        <translation>Suma su luz a lo de detrás, como el fuego y la magia.</translation>
    </message>
    <message>
        <source>One of the project&apos;s animations.</source>
        <extracomment>Animation: help</extracomment>
        <translation>Una de las animaciones del proyecto.</translation>
    </message>
    <message>
        <source>Play {animation}</source>
        <extracomment>Animation: sentence</extracomment>
        <translation>Mostrar {animation}</translation>
    </message>
    <message>
        <source>It is stretched to the length of the clip.</source>
        <extracomment>Animation › Animation: help</extracomment>
        <translation>Se estira a la duración del clip.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>Animation: field</extracomment>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>The point that it is centred on, and follows.</source>
        <extracomment>Animation › Anchor: help</extracomment>
        <translation>El punto en que se centra y al que sigue.</translation>
    </message>
    <message>
        <source>Its middle</source>
        <extracomment>Animation › Anchor: choice</extracomment>
        <translation>Su centro</translation>
    </message>
    <message>
        <source>Its head</source>
        <extracomment>Animation › Anchor: choice</extracomment>
        <translation>Su cabeza</translation>
    </message>
    <message>
        <source>Its feet</source>
        <extracomment>Animation › Anchor: choice</extracomment>
        <translation>Sus pies</translation>
    </message>
    <message>
        <source>The screen</source>
        <extracomment>Animation › Anchor: choice</extracomment>
        <translation>La pantalla</translation>
    </message>
    <message>
        <source>How far it lies towards the battler&apos;s opponent.</source>
        <extracomment>Animation › Forwards: help</extracomment>
        <translation>Cuánto se acerca al oponente del combatiente.</translation>
    </message>
    <message>
        <source>How far it lies below its anchor.</source>
        <extracomment>Animation › Down: help</extracomment>
        <translation>Cuánto queda por debajo de su ancla.</translation>
    </message>
    <message>
        <source>200 is twice as large as it was made.</source>
        <extracomment>Animation › Size: help</extracomment>
        <translation>200 es el doble de como se creó.</translation>
    </message>
    <message>
        <source>How far it is turned, forwards.</source>
        <extracomment>Animation › Rotation: help</extracomment>
        <translation>Cuánto está girada hacia delante.</translation>
    </message>
    <message>
        <source>Changes over time</source>
        <extracomment>Animation: field</extracomment>
        <translation>Cambia con el tiempo</translation>
    </message>
    <message>
        <source>It goes steadily from those values to others.</source>
        <extracomment>Animation › Changes over time: help</extracomment>
        <translation>Pasa de forma constante de esos valores a otros.</translation>
    </message>
    <message>
        <source>Forwards, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>Adelante, al final</translation>
    </message>
    <message>
        <source>Down, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>Abajo, al final</translation>
    </message>
    <message>
        <source>Size, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>Tamaño, al final</translation>
    </message>
    <message>
        <source>Rotation, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>Giro, al final</translation>
    </message>
    <message>
        <source>Opacity, at the end</source>
        <extracomment>Animation: field</extracomment>
        <translation>Opacidad, al final</translation>
    </message>
    <message>
        <source>Particles</source>
        <extracomment>Particles: label</extracomment>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Sparks around a battler.</source>
        <extracomment>Particles: help</extracomment>
        <translation>Chispas alrededor de un combatiente.</translation>
    </message>
    <message>
        <source>{count} particle(s) {motion}</source>
        <extracomment>Particles: sentence</extracomment>
        <translation>{count} partícula(s) en {motion}</translation>
    </message>
    <message>
        <source>The number of sparks that are drawn.</source>
        <extracomment>Particles › Count: help</extracomment>
        <translation>El número de chispas que se dibujan.</translation>
    </message>
    <message>
        <source>The path that the sparks take around the battler.</source>
        <extracomment>Particles › Motion: help</extracomment>
        <translation>El recorrido de las chispas en torno al combatiente.</translation>
    </message>
    <message>
        <source>burst</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>estallido</translation>
    </message>
    <message>
        <source>rise</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>ascenso</translation>
    </message>
    <message>
        <source>fall</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>caída</translation>
    </message>
    <message>
        <source>orbit</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>órbita</translation>
    </message>
    <message>
        <source>slash</source>
        <extracomment>Particles › Motion: choice</extracomment>
        <translation>tajo</translation>
    </message>
    <message>
        <source>What each spark is tinted with.</source>
        <extracomment>Particles › Colour: help</extracomment>
        <translation>Con qué se tiñe cada chispa.</translation>
    </message>
    <message>
        <source>Spark size</source>
        <extracomment>Particles: field</extracomment>
        <translation>Tamaño de chispa</translation>
    </message>
    <message>
        <source>How large each spark is, in pixels.</source>
        <extracomment>Particles › Spark size: help</extracomment>
        <translation>El tamaño de cada chispa, en píxeles.</translation>
    </message>
    <message>
        <source>An image, or a sheet whose cells play in turn.</source>
        <extracomment>Image: help</extracomment>
        <translation>Una imagen, o una hoja cuyas celdas se muestran por turno.</translation>
    </message>
    <message>
        <source>Show {image}</source>
        <extracomment>Image: sentence</extracomment>
        <translation>Mostrar {image}</translation>
    </message>
    <message>
        <source>A picture from the project&apos;s assets.</source>
        <extracomment>Image › Image: help</extracomment>
        <translation>Una imagen de los recursos del proyecto.</translation>
    </message>
    <message>
        <source>Flash {color}</source>
        <extracomment>Flash: sentence</extracomment>
        <translation>Destello {color}</translation>
    </message>
    <message>
        <source>Shade</source>
        <extracomment>Shade: label</extracomment>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Darkens the background, so that the rest stands out.</source>
        <extracomment>Shade: help</extracomment>
        <translation>Oscurece el fondo para que destaque el resto.</translation>
    </message>
    <message>
        <source>Shade the background with {color}</source>
        <extracomment>Shade: sentence</extracomment>
        <translation>Sombrear el fondo con {color}</translation>
    </message>
    <message>
        <source>Laid over the background, and nothing else.</source>
        <extracomment>Shade › Colour: help</extracomment>
        <translation>Se superpone al fondo y a nada más.</translation>
    </message>
    <message>
        <source>Plays a sound.</source>
        <extracomment>Sound: help</extracomment>
        <translation>Reproduce un sonido.</translation>
    </message>
    <message>
        <source>Play {sound}</source>
        <extracomment>Sound: sentence</extracomment>
        <translation>Reproducir {sound}</translation>
    </message>
    <message>
        <source>They may overlap in time.</source>
        <extracomment>Animation › Effects: help</extracomment>
        <translation>Pueden solaparse en el tiempo.</translation>
    </message>
    <message>
        <source>effect</source>
        <extracomment>Animation › Effects: one entry</extracomment>
        <translation>efecto</translation>
    </message>
    <message>
        <source>Sparks around the battler.</source>
        <extracomment>Particles: help</extracomment>
        <translation>Chispas alrededor del combatiente.</translation>
    </message>
    <message>
        <source>{count} {color} particles {motion}</source>
        <extracomment>Particles: sentence</extracomment>
        <translation>{count} partículas {color} en {motion}</translation>
    </message>
    <message>
        <source>How long after the animation begins this effect does.</source>
        <extracomment>Particles › Start: help</extracomment>
        <translation>Cuánto después de empezar la animación empieza este efecto.</translation>
    </message>
    <message>
        <source>How many cells the sheet has across; 1 for a single picture.</source>
        <extracomment>Image › Columns: help</extracomment>
        <translation>Cuántas celdas tiene la hoja a lo ancho; 1 para una imagen única.</translation>
    </message>
    <message>
        <source>How many cells the sheet has down; 1 for a single picture.</source>
        <extracomment>Image › Rows: help</extracomment>
        <translation>Cuántas celdas tiene la hoja a lo alto; 1 para una imagen única.</translation>
    </message>
    <message>
        <source>Media</source>
        <extracomment>Asset: field</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>File</source>
        <extracomment>Asset: field</extracomment>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>The name of the file that it came from. An export keeps just its ending.</source>
        <extracomment>Asset › File: help</extracomment>
        <translation>El nombre del archivo del que vino. Una exportación solo conserva su extensión.</translation>
    </message>
    <message>
        <source>Hash</source>
        <extracomment>Asset: field</extracomment>
        <translation>Hash</translation>
    </message>
    <message>
        <source>The SHA-256 of its bytes.</source>
        <extracomment>Asset › Hash: help</extracomment>
        <translation>El SHA-256 de sus bytes.</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <extracomment>Asset: field</extracomment>
        <translation>Pixel art</translation>
    </message>
    <message>
        <source>Scaled without blur.</source>
        <extracomment>Asset › Pixel art: help</extracomment>
        <translation>Se escala sin difuminar.</translation>
    </message>
    <message>
        <source>Density</source>
        <extracomment>Asset: field</extracomment>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Pixels of the file to one pixel of the stage.</source>
        <extracomment>Asset › Density: help</extracomment>
        <translation>Píxeles del archivo por cada píxel del escenario.</translation>
    </message>
    <message>
        <source>Slices it into a sheet of cells.</source>
        <extracomment>Asset › Columns: help</extracomment>
        <translation>La corta en una hoja de celdas.</translation>
    </message>
    <message>
        <source>Poses</source>
        <extracomment>Asset: field</extracomment>
        <translation>Poses</translation>
    </message>
    <message>
        <source>The cells that a battler shows for each pose.</source>
        <extracomment>Asset › Poses: help</extracomment>
        <translation>Las celdas que muestra un combatiente en cada pose.</translation>
    </message>
    <message>
        <source>pose</source>
        <extracomment>Asset › Poses: one entry</extracomment>
        <translation>pose</translation>
    </message>
    <message>
        <source>{stance} is {count} cell(s) from cell {first}</source>
        <extracomment>Pose: sentence</extracomment>
        <translation>{stance} son {count} celda(s) desde la celda {first}</translation>
    </message>
    <message>
        <source>What the battler is doing.</source>
        <extracomment>Pose › Pose: help</extracomment>
        <translation>Lo que está haciendo el combatiente.</translation>
    </message>
    <message>
        <source>First cell</source>
        <extracomment>Pose: field</extracomment>
        <translation>Primera celda</translation>
    </message>
    <message>
        <source>From 1, left to right and then down.</source>
        <extracomment>Pose › First cell: help</extracomment>
        <translation>Desde 1, de izquierda a derecha y luego hacia abajo.</translation>
    </message>
    <message>
        <source>How many play in turn.</source>
        <extracomment>Pose › Cells: help</extracomment>
        <translation>Cuántas se muestran por turno.</translation>
    </message>
    <message>
        <source>Each shows for</source>
        <extracomment>Pose: field</extracomment>
        <translation>Cada una dura</translation>
    </message>
    <message>
        <source>How long a cell is shown.</source>
        <extracomment>Pose › Each shows for: help</extracomment>
        <translation>Cuánto se muestra una celda.</translation>
    </message>
    <message>
        <source>Sequences and states ask for it by this.</source>
        <extracomment>Pose › Name: help</extracomment>
        <translation>Las secuencias y los estados la piden por este nombre.</translation>
    </message>
    <message>
        <source>Font characters</source>
        <extracomment>Asset: field</extracomment>
        <translation>Caracteres de la fuente</translation>
    </message>
    <message>
        <source>Makes a sheet a bitmap font: the character in each cell, in order. Draw them in white.</source>
        <extracomment>Asset › Font characters: help</extracomment>
        <translation>Convierte una hoja en fuente de mapa de bits: el carácter de cada celda, en orden. Dibújalos en blanco.</translation>
    </message>
    <message>
        <source>Not a font</source>
        <extracomment>Asset › Font characters: when blank</extracomment>
        <translation>No es una fuente</translation>
    </message>
    <message>
        <source>Character widths</source>
        <extracomment>Asset: field</extracomment>
        <translation>Anchos de caracteres</translation>
    </message>
    <message>
        <source>For a bitmap font. Any other character is as wide as its cell.</source>
        <extracomment>Asset › Character widths: help</extracomment>
        <translation>Para una fuente de mapa de bits. Los demás caracteres miden lo que su celda.</translation>
    </message>
    <message>
        <source>width</source>
        <extracomment>Asset › Character widths: one entry</extracomment>
        <translation>ancho</translation>
    </message>
    <message>
        <source>Each of {characters} takes {width} px</source>
        <extracomment>Width: sentence</extracomment>
        <translation>Cada uno de {characters} ocupa {width} px</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>Width: field</extracomment>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Those that have this width, with nothing between them.</source>
        <extracomment>Width › Characters: help</extracomment>
        <translation>Los que tienen este ancho, sin nada entre ellos.</translation>
    </message>
    <message>
        <source>From the left of its cell to where the next character starts.</source>
        <extracomment>Width › Width: help</extracomment>
        <translation>Desde la izquierda de su celda hasta donde empieza el siguiente carácter.</translation>
    </message>
    <message>
        <source>Pixel font&apos;s size</source>
        <extracomment>Asset: field</extracomment>
        <translation>Tamaño de fuente pixelada</translation>
    </message>
    <message>
        <source>The size that a pixel font was drawn at. It is shown at whole multiples of that, without blur. 0 for any other font.</source>
        <extracomment>Asset › Pixel font&apos;s size: help</extracomment>
        <translation>El tamaño al que se dibujó una fuente pixelada. Se muestra a múltiplos enteros de él, sin difuminar. 0 para cualquier otra fuente.</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>Settings: field</extracomment>
        <translation>Título</translation>
    </message>
    <message>
        <source>The stage is scaled to fit its window.</source>
        <extracomment>Settings › Width: help</extracomment>
        <translation>El escenario se escala para caber en su ventana.</translation>
    </message>
    <message>
        <source>The stage is scaled by whole numbers, and everything on it keeps to its pixels.</source>
        <extracomment>Settings › Pixel art: help</extracomment>
        <translation>El escenario se escala por números enteros, y todo en él se ciñe a sus píxeles.</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>Settings: field</extracomment>
        <translation>Vista</translation>
    </message>
    <message>
        <source>From the side, or through the heroes&apos; eyes.</source>
        <extracomment>Settings › View: help</extracomment>
        <translation>De lado, o con los ojos de los héroes.</translation>
    </message>
    <message>
        <source>Side</source>
        <extracomment>Settings › View: choice</extracomment>
        <translation>Lateral</translation>
    </message>
    <message>
        <source>Front</source>
        <extracomment>Settings › View: choice</extracomment>
        <translation>Frontal</translation>
    </message>
    <message>
        <source>How windows, text, gauges and cursors look.</source>
        <extracomment>Settings › Skin: help</extracomment>
        <translation>El aspecto de ventanas, texto, barras y cursores.</translation>
    </message>
    <message>
        <source>Transition</source>
        <extracomment>Settings: field</extracomment>
        <translation>Transición</translation>
    </message>
    <message>
        <source>How a battle opens and closes.</source>
        <extracomment>Settings › Transition: help</extracomment>
        <translation>Cómo se abre y se cierra un combate.</translation>
    </message>
    <message>
        <source>Fade</source>
        <extracomment>Settings › Transition: choice</extracomment>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Wipe</source>
        <extracomment>Settings › Transition: choice</extracomment>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <extracomment>Settings › Transition: choice</extracomment>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>The name of an installed font.</source>
        <extracomment>Settings › Font: help</extracomment>
        <translation>El nombre de una fuente instalada.</translation>
    </message>
    <message>
        <source>Font file</source>
        <extracomment>Language: field</extracomment>
        <translation>Archivo de fuente</translation>
    </message>
    <message>
        <source>Used in its place, and exported with the game.</source>
        <extracomment>Language › Font file: help</extracomment>
        <translation>Se usa en su lugar y se exporta con el juego.</translation>
    </message>
    <message>
        <source>The colour behind menus and messages.</source>
        <extracomment>Settings › Windows: help</extracomment>
        <translation>El color tras menús y mensajes.</translation>
    </message>
    <message>
        <source>Borders</source>
        <extracomment>Settings: field</extracomment>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>The colour of the line around menus and messages.</source>
        <extracomment>Settings › Borders: help</extracomment>
        <translation>El color de la línea que rodea menús y mensajes.</translation>
    </message>
    <message>
        <source>The colour of the words in menus and messages.</source>
        <extracomment>Settings › Text: help</extracomment>
        <translation>El color de las palabras de menús y mensajes.</translation>
    </message>
    <message>
        <source>Battle music</source>
        <extracomment>Settings: field</extracomment>
        <translation>Música de combate</translation>
    </message>
    <message>
        <source>For troops that have none of their own.</source>
        <extracomment>Settings › Battle music: help</extracomment>
        <translation>Para las tropas sin una propia.</translation>
    </message>
    <message>
        <source>Victory music</source>
        <extracomment>Settings: field</extracomment>
        <translation>Música de victoria</translation>
    </message>
    <message>
        <source>Plays once over the spoils.</source>
        <extracomment>Settings › Victory music: help</extracomment>
        <translation>Suena una vez sobre el botín.</translation>
    </message>
    <message>
        <source>Defeat music</source>
        <extracomment>Settings: field</extracomment>
        <translation>Música de derrota</translation>
    </message>
    <message>
        <source>Plays once when the party has lost.</source>
        <extracomment>Settings › Defeat music: help</extracomment>
        <translation>Suena una vez cuando el grupo ha perdido.</translation>
    </message>
    <message>
        <source>When the cursor moves.</source>
        <extracomment>Settings › Cursor: help</extracomment>
        <translation>Cuando se mueve el cursor.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <extracomment>Settings: field</extracomment>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>When a choice is made.</source>
        <extracomment>Settings › Confirm: help</extracomment>
        <translation>Cuando se elige algo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>Settings: field</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>When the player goes back.</source>
        <extracomment>Settings › Cancel: help</extracomment>
        <translation>Cuando el jugador vuelve atrás.</translation>
    </message>
    <message>
        <source>Refuse</source>
        <extracomment>Settings: field</extracomment>
        <translation>Rechazo</translation>
    </message>
    <message>
        <source>When a choice is not allowed.</source>
        <extracomment>Settings › Refuse: help</extracomment>
        <translation>Cuando una opción no está permitida.</translation>
    </message>
    <message>
        <source>When a battler takes damage.</source>
        <extracomment>Settings › Hit: help</extracomment>
        <translation>Cuando un combatiente recibe daño.</translation>
    </message>
    <message>
        <source>Miss</source>
        <extracomment>Settings: field</extracomment>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>When a hit misses or is evaded.</source>
        <extracomment>Settings › Miss: help</extracomment>
        <translation>Cuando un golpe falla o se esquiva.</translation>
    </message>
    <message>
        <source>Fall</source>
        <extracomment>Settings: field</extracomment>
        <translation>Caída</translation>
    </message>
    <message>
        <source>When a battler falls.</source>
        <extracomment>Settings › Fall: help</extracomment>
        <translation>Cuando cae un combatiente.</translation>
    </message>
    <message>
        <source>Everything that the stage says, to rename or translate.</source>
        <extracomment>Settings › Words: help</extracomment>
        <translation>Todo lo que dice el escenario, para cambiarlo o traducirlo.</translation>
    </message>
    <message>
        <source>The command that walks on a field.</source>
        <extracomment>Words › Move: help</extracomment>
        <translation>El comando para andar en un tablero.</translation>
    </message>
    <message>
        <source>The command that passes.</source>
        <extracomment>Words › End turn: help</extracomment>
        <translation>El comando para pasar.</translation>
    </message>
    <message>
        <source>The command that runs away.</source>
        <extracomment>Words › Escape: help</extracomment>
        <translation>El comando para huir.</translation>
    </message>
    <message>
        <source>Give way</source>
        <extracomment>Words: field</extracomment>
        <translation>Ceder el paso</translation>
    </message>
    <message>
        <source>The command that lets another hero go first. Fills in {target}.</source>
        <extracomment>Words › Give way: help</extracomment>
        <translation>El comando que deja ir antes a otro héroe. Rellena {target}.</translation>
    </message>
    <message>
        <source>The name of the party&apos;s money.</source>
        <extracomment>Words › Money: help</extracomment>
        <translation>El nombre del dinero del grupo.</translation>
    </message>
    <message>
        <source>On the stage</source>
        <extracomment>Words: group</extracomment>
        <translation>En el escenario</translation>
    </message>
    <message>
        <source>Floats over a target that was missed.</source>
        <extracomment>Words › Miss: help</extracomment>
        <translation>Flota sobre un objetivo al que no se acertó.</translation>
    </message>
    <message>
        <source>Evaded</source>
        <extracomment>Words: field</extracomment>
        <translation>Esquivado</translation>
    </message>
    <message>
        <source>Floats over a target that dodged.</source>
        <extracomment>Words › Evaded: help</extracomment>
        <translation>Flota sobre un objetivo que esquivó.</translation>
    </message>
    <message>
        <source>Floats over a critical hit.</source>
        <extracomment>Words › Critical: help</extracomment>
        <translation>Flota sobre un golpe crítico.</translation>
    </message>
    <message>
        <source>Weak</source>
        <extracomment>Words: field</extracomment>
        <translation>Débil</translation>
    </message>
    <message>
        <source>Floats over a hit on a weakness.</source>
        <extracomment>Words › Weak: help</extracomment>
        <translation>Flota sobre un golpe a una debilidad.</translation>
    </message>
    <message>
        <source>Resisted</source>
        <extracomment>Words: field</extracomment>
        <translation>Resistido</translation>
    </message>
    <message>
        <source>Floats over a resisted hit or state.</source>
        <extracomment>Words › Resisted: help</extracomment>
        <translation>Flota sobre un golpe o estado resistido.</translation>
    </message>
    <message>
        <source>Floats over a hit that was cancelled.</source>
        <extracomment>Words › Blocked: help</extracomment>
        <translation>Flota sobre un golpe anulado.</translation>
    </message>
    <message>
        <source>Stands by the ring that closes before a timed press.</source>
        <extracomment>Words › Timed press: help</extracomment>
        <translation>Va junto al anillo que se cierra antes de una pulsación a tiempo.</translation>
    </message>
    <message>
        <source>Mistimed press</source>
        <extracomment>Words: field</extracomment>
        <translation>Pulsación a destiempo</translation>
    </message>
    <message>
        <source>Floats after a timed press that was early or late.</source>
        <extracomment>Words › Mistimed press: help</extracomment>
        <translation>Flota tras una pulsación temprana o tardía.</translation>
    </message>
    <message>
        <source>Good press</source>
        <extracomment>Words: field</extracomment>
        <translation>Pulsación buena</translation>
    </message>
    <message>
        <source>Floats after a timed press that was near the moment.</source>
        <extracomment>Words › Good press: help</extracomment>
        <translation>Flota tras una pulsación cercana al momento.</translation>
    </message>
    <message>
        <source>Perfect press</source>
        <extracomment>Words: field</extracomment>
        <translation>Pulsación perfecta</translation>
    </message>
    <message>
        <source>Floats after a timed press that was right on it.</source>
        <extracomment>Words › Perfect press: help</extracomment>
        <translation>Flota tras una pulsación en el momento justo.</translation>
    </message>
    <message>
        <source>Floats over a battler who returns a skill.</source>
        <extracomment>Words › Reflect: help</extracomment>
        <translation>Flota sobre un combatiente que devuelve una habilidad.</translation>
    </message>
    <message>
        <source>Floats over a battler who takes another&apos;s hit.</source>
        <extracomment>Words › Cover: help</extracomment>
        <translation>Flota sobre un combatiente que recibe el golpe de otro.</translation>
    </message>
    <message>
        <source>The banner of a counterattack. Fills in {name}.</source>
        <extracomment>Words › Counter: help</extracomment>
        <translation>El rótulo de un contraataque. Rellena {name}.</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <extracomment>Words: field</extracomment>
        <translation>Interrumpido</translation>
    </message>
    <message>
        <source>Floats over a battler whose charge is broken.</source>
        <extracomment>Words › Interrupted: help</extracomment>
        <translation>Flota sobre un combatiente cuya carga se rompe.</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <extracomment>Words: field</extracomment>
        <translation>Turno extra</translation>
    </message>
    <message>
        <source>Floats over a battler who gains a turn.</source>
        <extracomment>Words › Extra turn: help</extracomment>
        <translation>Flota sobre un combatiente que gana un turno.</translation>
    </message>
    <message>
        <source>Turn lost</source>
        <extracomment>Words: field</extracomment>
        <translation>Turno perdido</translation>
    </message>
    <message>
        <source>Floats over a battler who loses a turn.</source>
        <extracomment>Words › Turn lost: help</extracomment>
        <translation>Flota sobre un combatiente que pierde un turno.</translation>
    </message>
    <message>
        <source>Hastened</source>
        <extracomment>Words: field</extracomment>
        <translation>Acelerado</translation>
    </message>
    <message>
        <source>Floats over a battler whose turn comes sooner.</source>
        <extracomment>Words › Hastened: help</extracomment>
        <translation>Flota sobre un combatiente cuyo turno se adelanta.</translation>
    </message>
    <message>
        <source>Delayed</source>
        <extracomment>Words: field</extracomment>
        <translation>Retrasado</translation>
    </message>
    <message>
        <source>Floats over a battler whose turn comes later.</source>
        <extracomment>Words › Delayed: help</extracomment>
        <translation>Flota sobre un combatiente cuyo turno se retrasa.</translation>
    </message>
    <message>
        <source>Acting</source>
        <extracomment>Words: field</extracomment>
        <translation>Actuando</translation>
    </message>
    <message>
        <source>In the turn bar, under whoever is acting.</source>
        <extracomment>Words › Acting: help</extracomment>
        <translation>En la barra de turnos, bajo quien actúa.</translation>
    </message>
    <message>
        <source>Reserve</source>
        <extracomment>Words: field</extracomment>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Marks a target who waits in reserve.</source>
        <extracomment>Words › Reserve: help</extracomment>
        <translation>Marca a un objetivo que espera en reserva.</translation>
    </message>
    <message>
        <source>Marks a target who has fallen.</source>
        <extracomment>Words › Fallen: help</extracomment>
        <translation>Marca a un objetivo caído.</translation>
    </message>
    <message>
        <source>Namesake</source>
        <extracomment>Words: field</extracomment>
        <translation>Homónimo</translation>
    </message>
    <message>
        <source>Tells two of one name apart. Fills in {name} and {letter}.</source>
        <extracomment>Words › Namesake: help</extracomment>
        <translation>Distingue a dos con el mismo nombre. Rellena {name} y {letter}.</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <extracomment>Words: field</extracomment>
        <translation>Elegir una casilla</translation>
    </message>
    <message>
        <source>Asks where to move or aim on a field.</source>
        <extracomment>Words › Choose a cell: help</extracomment>
        <translation>Pregunta adónde moverse o apuntar en un tablero.</translation>
    </message>
    <message>
        <source>The button under a number that is asked for.</source>
        <extracomment>Words › Confirm: help</extracomment>
        <translation>El botón bajo un número que se pide.</translation>
    </message>
    <message>
        <source>Pre-emptive strike</source>
        <extracomment>Words: field</extracomment>
        <translation>Ataque por sorpresa</translation>
    </message>
    <message>
        <source>Opens a battle in which the heroes go first.</source>
        <extracomment>Words › Pre-emptive strike: help</extracomment>
        <translation>Abre un combate en que los héroes van primero.</translation>
    </message>
    <message>
        <source>Opens a battle in which the enemies go first.</source>
        <extracomment>Words › Ambush: help</extracomment>
        <translation>Abre un combate en que los enemigos van primero.</translation>
    </message>
    <message>
        <source>Inspecting a battler</source>
        <extracomment>Words: group</extracomment>
        <translation>Al examinar a un combatiente</translation>
    </message>
    <message>
        <source>Turns left</source>
        <extracomment>Words: field</extracomment>
        <translation>Turnos restantes</translation>
    </message>
    <message>
        <source>Beside a state or a buff. Fills in {amount}.</source>
        <extracomment>Words › Turns left: help</extracomment>
        <translation>Junto a un estado o una mejora. Rellena {amount}.</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <extracomment>Words: field</extracomment>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>Beside a state that is counted in frames. Fills in {amount}.</source>
        <extracomment>Words › Seconds left: help</extracomment>
        <translation>Junto a un estado contado en fotogramas. Rellena {amount}.</translation>
    </message>
    <message>
        <source>No states</source>
        <extracomment>Words: field</extracomment>
        <translation>Sin estados</translation>
    </message>
    <message>
        <source>For a battler that is under none.</source>
        <extracomment>Words › No states: help</extracomment>
        <translation>Para un combatiente que no tiene ninguno.</translation>
    </message>
    <message>
        <source>Weak to</source>
        <extracomment>Words: field</extracomment>
        <translation>Débil ante</translation>
    </message>
    <message>
        <source>An element that was found to hurt more. Fills in {name}.</source>
        <extracomment>Words › Weak to: help</extracomment>
        <translation>Un elemento que resultó dañar más. Rellena {name}.</translation>
    </message>
    <message>
        <source>Resists</source>
        <extracomment>Words: field</extracomment>
        <translation>Resiste</translation>
    </message>
    <message>
        <source>An element that was found to hurt less. Fills in {name}.</source>
        <extracomment>Words › Resists: help</extracomment>
        <translation>Un elemento que resultó dañar menos. Rellena {name}.</translation>
    </message>
    <message>
        <source>Not weak to</source>
        <extracomment>Words: field</extracomment>
        <translation>No es débil ante</translation>
    </message>
    <message>
        <source>An element that was tried, and made no difference. Fills in {name}.</source>
        <extracomment>Words › Not weak to: help</extracomment>
        <translation>Un elemento que se probó y no marcó diferencia. Rellena {name}.</translation>
    </message>
    <message>
        <source>Nothing known</source>
        <extracomment>Words: field</extracomment>
        <translation>Nada conocido</translation>
    </message>
    <message>
        <source>For an enemy that no element has hit.</source>
        <extracomment>Words › Nothing known: help</extracomment>
        <translation>Para un enemigo al que no ha golpeado ningún elemento.</translation>
    </message>
    <message>
        <source>Stat raised</source>
        <extracomment>Words: field</extracomment>
        <translation>Atributo aumentado</translation>
    </message>
    <message>
        <source>For a state with no description. Fills in {name}.</source>
        <extracomment>Words › Stat raised: help</extracomment>
        <translation>Para un estado sin descripción. Rellena {name}.</translation>
    </message>
    <message>
        <source>Stat lowered</source>
        <extracomment>Words: field</extracomment>
        <translation>Atributo reducido</translation>
    </message>
    <message>
        <source>Out of control</source>
        <extracomment>Words: field</extracomment>
        <translation>Fuera de control</translation>
    </message>
    <message>
        <source>For a state with no description, which chooses its holder&apos;s actions.</source>
        <extracomment>Words › Out of control: help</extracomment>
        <translation>Para un estado sin descripción que elige las acciones de su portador.</translation>
    </message>
    <message>
        <source>Hurts</source>
        <extracomment>Words: field</extracomment>
        <translation>Daña</translation>
    </message>
    <message>
        <source>For a state with no description, which deals damage as it ticks.</source>
        <extracomment>Words › Hurts: help</extracomment>
        <translation>Para un estado sin descripción que daña cada vez que actúa.</translation>
    </message>
    <message>
        <source>Heals</source>
        <extracomment>Words: field</extracomment>
        <translation>Cura</translation>
    </message>
    <message>
        <source>For a state with no description, which heals as it ticks.</source>
        <extracomment>Words › Heals: help</extracomment>
        <translation>Para un estado sin descripción que cura cada vez que actúa.</translation>
    </message>
    <message>
        <source>Acts on expiry</source>
        <extracomment>Words: field</extracomment>
        <translation>Actúa al expirar</translation>
    </message>
    <message>
        <source>For a state with no description, which has steps on expiry.</source>
        <extracomment>Words › Acts on expiry: help</extracomment>
        <translation>Para un estado sin descripción que tiene pasos al expirar.</translation>
    </message>
    <message>
        <source>Seals</source>
        <extracomment>Words: field</extracomment>
        <translation>Sella</translation>
    </message>
    <message>
        <source>For a state with no description, which seals skills.</source>
        <extracomment>Words › Seals: help</extracomment>
        <translation>Para un estado sin descripción que sella habilidades.</translation>
    </message>
    <message>
        <source>Counters</source>
        <extracomment>Words: field</extracomment>
        <translation>Contraataca</translation>
    </message>
    <message>
        <source>For a state with no description, which counters.</source>
        <extracomment>Words › Counters: help</extracomment>
        <translation>Para un estado sin descripción que contraataca.</translation>
    </message>
    <message>
        <source>Reflects</source>
        <extracomment>Words: field</extracomment>
        <translation>Refleja</translation>
    </message>
    <message>
        <source>For a state with no description, which reflects.</source>
        <extracomment>Words › Reflects: help</extracomment>
        <translation>Para un estado sin descripción que refleja.</translation>
    </message>
    <message>
        <source>Covers</source>
        <extracomment>Words: field</extracomment>
        <translation>Cubre</translation>
    </message>
    <message>
        <source>For a state with no description, which covers.</source>
        <extracomment>Words › Covers: help</extracomment>
        <translation>Para un estado sin descripción que cubre.</translation>
    </message>
    <message>
        <source>For a state with no description, which gives more actions.</source>
        <extracomment>Words › Extra action: help</extracomment>
        <translation>Para un estado sin descripción que da más acciones.</translation>
    </message>
    <message>
        <source>For a state with no description, which hides its holder.</source>
        <extracomment>Words › Untargetable: help</extracomment>
        <translation>Para un estado sin descripción que oculta a su portador.</translation>
    </message>
    <message>
        <source>Changes hits taken</source>
        <extracomment>Words: field</extracomment>
        <translation>Altera los golpes recibidos</translation>
    </message>
    <message>
        <source>For a state with no description, which reacts before a hit.</source>
        <extracomment>Words › Changes hits taken: help</extracomment>
        <translation>Para un estado sin descripción que reacciona antes de un golpe.</translation>
    </message>
    <message>
        <source>The title of a won battle.</source>
        <extracomment>Words › Victory: help</extracomment>
        <translation>El título de un combate ganado.</translation>
    </message>
    <message>
        <source>Game over</source>
        <extracomment>Words: field</extracomment>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>The title of a lost battle.</source>
        <extracomment>Words › Game over: help</extracomment>
        <translation>El título de un combate perdido.</translation>
    </message>
    <message>
        <source>The title of a loss that play continues from.</source>
        <extracomment>Words › Story loss: help</extracomment>
        <translation>El título de una derrota tras la que el juego sigue.</translation>
    </message>
    <message>
        <source>Escaped</source>
        <extracomment>Words: field</extracomment>
        <translation>Huida lograda</translation>
    </message>
    <message>
        <source>The title of a battle that the party ran from.</source>
        <extracomment>Words › Escaped: help</extracomment>
        <translation>El título de un combate del que huyó el grupo.</translation>
    </message>
    <message>
        <source>Aborted</source>
        <extracomment>Words: field</extracomment>
        <translation>Interrumpido</translation>
    </message>
    <message>
        <source>The title of a battle that was stopped.</source>
        <extracomment>Words › Aborted: help</extracomment>
        <translation>El título de un combate que se detuvo.</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <extracomment>Words: field</extracomment>
        <translation>Empate</translation>
    </message>
    <message>
        <source>The title of a battle that nobody could win.</source>
        <extracomment>Words › Stalemate: help</extracomment>
        <translation>El título de un combate que nadie pudo ganar.</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>Words: field</extracomment>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>In the player, after a battle.</source>
        <extracomment>Words › Play again: help</extracomment>
        <translation>En el reproductor, tras un combate.</translation>
    </message>
    <message>
        <source>Another battle</source>
        <extracomment>Words: field</extracomment>
        <translation>Otro combate</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>Words: field</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Shown when a hero gains experience. Fills in {target} and {amount}.</source>
        <extracomment>Words › Experience: help</extracomment>
        <translation>Cuando un héroe gana experiencia. Rellena {target} y {amount}.</translation>
    </message>
    <message>
        <source>Equal experience</source>
        <extracomment>Words: field</extracomment>
        <translation>Misma experiencia</translation>
    </message>
    <message>
        <source>Shown when all heroes gain the same experience. Fills in {amount}.</source>
        <extracomment>Words › Equal experience: help</extracomment>
        <translation>Cuando todos los héroes ganan la misma experiencia. Rellena {amount}.</translation>
    </message>
    <message>
        <source>Beside a hero&apos;s experience bar. Fills in {value}.</source>
        <extracomment>Words › Level: help</extracomment>
        <translation>Junto a la barra de experiencia de un héroe. Rellena {value}.</translation>
    </message>
    <message>
        <source>Experience won</source>
        <extracomment>Words: field</extracomment>
        <translation>Experiencia ganada</translation>
    </message>
    <message>
        <source>Beside a hero&apos;s experience bar. Fills in {amount}.</source>
        <extracomment>Words › Experience won: help</extracomment>
        <translation>Junto a la barra de experiencia de un héroe. Rellena {amount}.</translation>
    </message>
    <message>
        <source>Level up</source>
        <extracomment>Words: field</extracomment>
        <translation>Subida de nivel</translation>
    </message>
    <message>
        <source>Shown when a hero gains a level. Fills in {target} and {value}.</source>
        <extracomment>Words › Level up: help</extracomment>
        <translation>Cuando un héroe sube de nivel. Rellena {target} y {value}.</translation>
    </message>
    <message>
        <source>Skill learnt</source>
        <extracomment>Words: field</extracomment>
        <translation>Habilidad aprendida</translation>
    </message>
    <message>
        <source>Shown when a hero learns a skill. Fills in {target} and {name}.</source>
        <extracomment>Words › Skill learnt: help</extracomment>
        <translation>Cuando un héroe aprende una habilidad. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Items gained</source>
        <extracomment>Words: field</extracomment>
        <translation>Objetos obtenidos</translation>
    </message>
    <message>
        <source>Shown when the party gets items. Fills in {amount} and {name}.</source>
        <extracomment>Words › Items gained: help</extracomment>
        <translation>Cuando el grupo obtiene objetos. Rellena {amount} y {name}.</translation>
    </message>
    <message>
        <source>Items lost</source>
        <extracomment>Words: field</extracomment>
        <translation>Objetos perdidos</translation>
    </message>
    <message>
        <source>Shown when the party loses items. Fills in {amount} and {name}.</source>
        <extracomment>Words › Items lost: help</extracomment>
        <translation>Cuando el grupo pierde objetos. Rellena {amount} y {name}.</translation>
    </message>
    <message>
        <source>Money gained</source>
        <extracomment>Words: field</extracomment>
        <translation>Dinero obtenido</translation>
    </message>
    <message>
        <source>Shown when the party gets money. Fills in {amount} and {name}.</source>
        <extracomment>Words › Money gained: help</extracomment>
        <translation>Cuando el grupo obtiene dinero. Rellena {amount} y {name}.</translation>
    </message>
    <message>
        <source>Money lost</source>
        <extracomment>Words: field</extracomment>
        <translation>Dinero perdido</translation>
    </message>
    <message>
        <source>Shown when the party loses money. Fills in {amount} and {name}.</source>
        <extracomment>Words › Money lost: help</extracomment>
        <translation>Cuando el grupo pierde dinero. Rellena {amount} y {name}.</translation>
    </message>
    <message>
        <source>Shown when a hero joins the party. Fills in {name}.</source>
        <extracomment>Words › Recruit: help</extracomment>
        <translation>Cuando un héroe se une al grupo. Rellena {name}.</translation>
    </message>
    <message>
        <source>On a route</source>
        <extracomment>Words: group</extracomment>
        <translation>En una ruta</translation>
    </message>
    <message>
        <source>How to walk</source>
        <extracomment>Words: field</extracomment>
        <translation>Cómo caminar</translation>
    </message>
    <message>
        <source>Shown until the first step.</source>
        <extracomment>Words › How to walk: help</extracomment>
        <translation>Se muestra hasta el primer paso.</translation>
    </message>
    <message>
        <source>How to walk by touch</source>
        <extracomment>Words: field</extracomment>
        <translation>Cómo caminar tocando</translation>
    </message>
    <message>
        <source>Takes its place on a touch screen.</source>
        <extracomment>Words › How to walk by touch: help</extracomment>
        <translation>Lo sustituye en una pantalla táctil.</translation>
    </message>
    <message>
        <source>Rest</source>
        <extracomment>Words: field</extracomment>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Shown when the party steps on a rest.</source>
        <extracomment>Words › Rest: help</extracomment>
        <translation>Cuando el grupo pisa un descanso.</translation>
    </message>
    <message>
        <source>No way</source>
        <extracomment>Words: field</extracomment>
        <translation>Sin camino</translation>
    </message>
    <message>
        <source>Shown after a click on a cell that cannot be reached.</source>
        <extracomment>Words › No way: help</extracomment>
        <translation>Tras un clic en una casilla a la que no se puede llegar.</translation>
    </message>
    <message>
        <source>The title of a finished route.</source>
        <extracomment>Words › Goal: help</extracomment>
        <translation>El título de una ruta terminada.</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>Words: field</extracomment>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Under that title. Fills in {amount} fights and {value} steps.</source>
        <extracomment>Words › Tally: help</extracomment>
        <translation>Bajo ese título. Rellena {amount} combates y {value} pasos.</translation>
    </message>
    <message>
        <source>Retry</source>
        <extracomment>Words: field</extracomment>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Offered after a defeat.</source>
        <extracomment>Words › Retry: help</extracomment>
        <translation>Se ofrece tras una derrota.</translation>
    </message>
    <message>
        <source>From the last rest</source>
        <extracomment>Words: field</extracomment>
        <translation>Desde el último descanso</translation>
    </message>
    <message>
        <source>From the start</source>
        <extracomment>Words: field</extracomment>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>Takes its place if the party has not rested yet.</source>
        <extracomment>Words › From the start: help</extracomment>
        <translation>Lo sustituye si el grupo aún no ha descansado.</translation>
    </message>
    <message>
        <source>Start over</source>
        <extracomment>Words: field</extracomment>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>In the player, for a route that was left part way. Fills in {name}.</source>
        <extracomment>Words › Start over: help</extracomment>
        <translation>En el reproductor, para una ruta dejada a medias. Rellena {name}.</translation>
    </message>
    <message>
        <source>The party screen</source>
        <extracomment>Words: group</extracomment>
        <translation>La pantalla de grupo</translation>
    </message>
    <message>
        <source>The screen&apos;s title, and the button that opens it.</source>
        <extracomment>Words › Party: help</extracomment>
        <translation>El título de la pantalla y el botón que la abre.</translation>
    </message>
    <message>
        <source>Party, with its key</source>
        <extracomment>Words: field</extracomment>
        <translation>Grupo, con su tecla</translation>
    </message>
    <message>
        <source>The button, where there is a keyboard.</source>
        <extracomment>Words › Party, with its key: help</extracomment>
        <translation>El botón, cuando hay teclado.</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>Words: field</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The button that goes back.</source>
        <extracomment>Words › Back: help</extracomment>
        <translation>El botón para volver.</translation>
    </message>
    <message>
        <source>Equip</source>
        <extracomment>Equip: label</extracomment>
        <translation>Equipar</translation>
    </message>
    <message>
        <source>A hero&apos;s command.</source>
        <extracomment>Words › Equip: help</extracomment>
        <translation>Un comando de un héroe.</translation>
    </message>
    <message>
        <source>Use a skill</source>
        <extracomment>Words: field</extracomment>
        <translation>Usar una habilidad</translation>
    </message>
    <message>
        <source>Use an item</source>
        <extracomment>Words: field</extracomment>
        <translation>Usar un objeto</translation>
    </message>
    <message>
        <source>Swap places</source>
        <extracomment>Words: field</extracomment>
        <translation>Cambiar de sitio</translation>
    </message>
    <message>
        <source>A hero&apos;s command, for the order and the reserve.</source>
        <extracomment>Words › Swap places: help</extracomment>
        <translation>Un comando de un héroe, para el orden y la reserva.</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>Words: field</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>A line among the equipment. Fills in {name}.</source>
        <extracomment>Words › Take off: help</extracomment>
        <translation>Una línea entre el equipo. Rellena {name}.</translation>
    </message>
    <message>
        <source>Beside a hero who waits behind the line.</source>
        <extracomment>Words › In reserve: help</extracomment>
        <translation>Junto a un héroe que espera detrás de la fila.</translation>
    </message>
    <message>
        <source>Empty list</source>
        <extracomment>Words: field</extracomment>
        <translation>Lista vacía</translation>
    </message>
    <message>
        <source>For a command whose list is empty.</source>
        <extracomment>Words › Empty list: help</extracomment>
        <translation>Para un comando cuya lista está vacía.</translation>
    </message>
    <message>
        <source>Cannot equip</source>
        <extracomment>Words: field</extracomment>
        <translation>No se puede equipar</translation>
    </message>
    <message>
        <source>For equipment that is meant for others. Fills in {actor}.</source>
        <extracomment>Words › Cannot equip: help</extracomment>
        <translation>Para equipo destinado a otros. Rellena {actor}.</translation>
    </message>
    <message>
        <source>Only in a fight</source>
        <extracomment>Words: field</extracomment>
        <translation>Solo en combate</translation>
    </message>
    <message>
        <source>For a skill or an item that the party screen refuses.</source>
        <extracomment>Words › Only in a fight: help</extracomment>
        <translation>Para una habilidad u objeto que la pantalla de grupo rechaza.</translation>
    </message>
    <message>
        <source>No effect</source>
        <extracomment>Words: field</extracomment>
        <translation>Sin efecto</translation>
    </message>
    <message>
        <source>For a skill or an item that would change nothing.</source>
        <extracomment>Words › No effect: help</extracomment>
        <translation>Para una habilidad u objeto que no cambiaría nada.</translation>
    </message>
    <message>
        <source>Nobody left</source>
        <extracomment>Words: field</extracomment>
        <translation>No queda nadie</translation>
    </message>
    <message>
        <source>For a swap that would leave only the fallen in the line.</source>
        <extracomment>Words › Nobody left: help</extracomment>
        <translation>Para un cambio que dejaría solo a caídos en la fila.</translation>
    </message>
    <message>
        <source>Why a choice is refused</source>
        <extracomment>Words: group</extracomment>
        <translation>Por qué se rechaza una opción</translation>
    </message>
    <message>
        <source>Too little in a pool</source>
        <extracomment>Words: field</extracomment>
        <translation>Medidor insuficiente</translation>
    </message>
    <message>
        <source>Shown when a battler cannot pay a cost. Fills in {amount}, {name}, {actor} and {value}.</source>
        <extracomment>Words › Too little in a pool: help</extracomment>
        <translation>Cuando un combatiente no puede pagar un coste. Rellena {amount}, {name}, {actor} y {value}.</translation>
    </message>
    <message>
        <source>Too few items or too little money</source>
        <extracomment>Words: field</extracomment>
        <translation>Faltan objetos o dinero</translation>
    </message>
    <message>
        <source>Shown when the party cannot pay a cost. Fills in {amount}, {name} and {value}.</source>
        <extracomment>Words › Too few items or too little money: help</extracomment>
        <translation>Cuando el grupo no puede pagar un coste. Rellena {amount}, {name} y {value}.</translation>
    </message>
    <message>
        <source>Cost unmet</source>
        <extracomment>Words: field</extracomment>
        <translation>Coste impagable</translation>
    </message>
    <message>
        <source>For an action that was chosen while it could be paid for.</source>
        <extracomment>Words › Cost unmet: help</extracomment>
        <translation>Para una acción que se eligió cuando podía pagarse.</translation>
    </message>
    <message>
        <source>Cooling down</source>
        <extracomment>Words: field</extracomment>
        <translation>En recarga</translation>
    </message>
    <message>
        <source>Shown when a skill is not ready yet. Fills in {amount}.</source>
        <extracomment>Words › Cooling down: help</extracomment>
        <translation>Cuando una habilidad aún no está lista. Rellena {amount}.</translation>
    </message>
    <message>
        <source>Sealed</source>
        <extracomment>Words: field</extracomment>
        <translation>Sellada</translation>
    </message>
    <message>
        <source>The skill is sealed by a trait.</source>
        <extracomment>Words › Sealed: help</extracomment>
        <translation>La habilidad está sellada por un rasgo.</translation>
    </message>
    <message>
        <source>Condition fails</source>
        <extracomment>Words: field</extracomment>
        <translation>Falla la condición</translation>
    </message>
    <message>
        <source>For a skill that gives no reason of its own.</source>
        <extracomment>Words › Condition fails: help</extracomment>
        <translation>Para una habilidad que no da un motivo propio.</translation>
    </message>
    <message>
        <source>No target</source>
        <extracomment>Words: field</extracomment>
        <translation>Sin objetivo</translation>
    </message>
    <message>
        <source>Nobody can be aimed at.</source>
        <extracomment>Words › No target: help</extracomment>
        <translation>No se puede apuntar a nadie.</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <extracomment>Words: field</extracomment>
        <translation>Fuera de alcance</translation>
    </message>
    <message>
        <source>The target or the cell is too far away.</source>
        <extracomment>Words › Out of reach: help</extracomment>
        <translation>El objetivo o la casilla está demasiado lejos.</translation>
    </message>
    <message>
        <source>Out of sight</source>
        <extracomment>Words: field</extracomment>
        <translation>Fuera de la vista</translation>
    </message>
    <message>
        <source>Blocked terrain hides the target or the cell.</source>
        <extracomment>Words › Out of sight: help</extracomment>
        <translation>Un terreno bloqueado oculta el objetivo o la casilla.</translation>
    </message>
    <message>
        <source>No escape</source>
        <extracomment>Words: field</extracomment>
        <translation>Sin escapatoria</translation>
    </message>
    <message>
        <source>The troop cannot be run from.</source>
        <extracomment>Words › No escape: help</extracomment>
        <translation>No se puede huir de la tropa.</translation>
    </message>
    <message>
        <source>Already moved</source>
        <extracomment>Words: field</extracomment>
        <translation>Ya se movió</translation>
    </message>
    <message>
        <source>A turn holds one move.</source>
        <extracomment>Words › Already moved: help</extracomment>
        <translation>Un turno admite un movimiento.</translation>
    </message>
    <message>
        <source>Already acted</source>
        <extracomment>Words: field</extracomment>
        <translation>Ya actuó</translation>
    </message>
    <message>
        <source>A turn holds one action.</source>
        <extracomment>Words › Already acted: help</extracomment>
        <translation>Un turno admite una acción.</translation>
    </message>
    <message>
        <source>Empty menu</source>
        <extracomment>Words: field</extracomment>
        <translation>Menú vacío</translation>
    </message>
    <message>
        <source>The menu has no lines.</source>
        <extracomment>Words › Empty menu: help</extracomment>
        <translation>El menú no tiene líneas.</translation>
    </message>
    <message>
        <source>Not offered</source>
        <extracomment>Words: field</extracomment>
        <translation>No se ofrece</translation>
    </message>
    <message>
        <source>None of the hero&apos;s menus holds the skill or item.</source>
        <extracomment>Words › Not offered: help</extracomment>
        <translation>Ningún menú del héroe tiene la habilidad u objeto.</translation>
    </message>
    <message>
        <source>Wrong target</source>
        <extracomment>Words: field</extracomment>
        <translation>Objetivo incorrecto</translation>
    </message>
    <message>
        <source>The target is not one that the skill allows.</source>
        <extracomment>Words › Wrong target: help</extracomment>
        <translation>El objetivo no es de los que admite la habilidad.</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <extracomment>Words: field</extracomment>
        <translation>Respuesta incorrecta</translation>
    </message>
    <message>
        <source>The answer is out of range.</source>
        <extracomment>Words › Wrong answer: help</extracomment>
        <translation>La respuesta está fuera de rango.</translation>
    </message>
    <message>
        <source>Wrong moment</source>
        <extracomment>Words: field</extracomment>
        <translation>Momento incorrecto</translation>
    </message>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <extracomment>Words › Wrong moment: help</extracomment>
        <translation>Es el turno de otro.</translation>
    </message>
    <message>
        <source>A state has taken the turn.</source>
        <extracomment>Words › Cannot act: help</extracomment>
        <translation>Un estado se ha quedado con el turno.</translation>
    </message>
    <message>
        <source>The log</source>
        <extracomment>Words: group</extracomment>
        <translation>El historial</translation>
    </message>
    <message>
        <source>The first line of the log.</source>
        <extracomment>Words › Battle starts: help</extracomment>
        <translation>La primera línea del historial.</translation>
    </message>
    <message>
        <source>Pass</source>
        <extracomment>Words: field</extracomment>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Shown when a battler does nothing. Fills in {actor}.</source>
        <extracomment>Words › Pass: help</extracomment>
        <translation>Cuando un combatiente no hace nada. Rellena {actor}.</translation>
    </message>
    <message>
        <source>Turn taken by a state</source>
        <extracomment>Words: field</extracomment>
        <translation>Turno perdido por un estado</translation>
    </message>
    <message>
        <source>Shown when a state costs a battler its turn. Fills in {actor}.</source>
        <extracomment>Words › Turn taken by a state: help</extracomment>
        <translation>Cuando un estado le cuesta el turno a un combatiente. Rellena {actor}.</translation>
    </message>
    <message>
        <source>Shown when a battler starts charging. Fills in {actor} and {name}.</source>
        <extracomment>Words › Charge: help</extracomment>
        <translation>Cuando un combatiente empieza a cargar. Rellena {actor} y {name}.</translation>
    </message>
    <message>
        <source>Action</source>
        <extracomment>Words: field</extracomment>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Shown when a skill or an item is used. Fills in {actor} and {name}.</source>
        <extracomment>Words › Action: help</extracomment>
        <translation>Cuando se usa una habilidad o un objeto. Rellena {actor} y {name}.</translation>
    </message>
    <message>
        <source>Counterattack</source>
        <extracomment>Words: field</extracomment>
        <translation>Contraataque</translation>
    </message>
    <message>
        <source>Shown when a battler strikes back. Fills in {actor} and {name}.</source>
        <extracomment>Words › Counterattack: help</extracomment>
        <translation>Cuando un combatiente devuelve el golpe. Rellena {actor} y {name}.</translation>
    </message>
    <message>
        <source>Action fails</source>
        <extracomment>Words: field</extracomment>
        <translation>Acción fallida</translation>
    </message>
    <message>
        <source>Shown when an action cannot go off. Fills in {actor}, {name} and {reason}.</source>
        <extracomment>Words › Action fails: help</extracomment>
        <translation>Cuando una acción no puede ejecutarse. Rellena {actor}, {name} y {reason}.</translation>
    </message>
    <message>
        <source>Charge broken</source>
        <extracomment>Words: field</extracomment>
        <translation>Carga rota</translation>
    </message>
    <message>
        <source>Shown when a charging skill is lost. Fills in {target} and {name}.</source>
        <extracomment>Words › Charge broken: help</extracomment>
        <translation>Cuando se pierde una habilidad en carga. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Cost paid</source>
        <extracomment>Words: field</extracomment>
        <translation>Coste pagado</translation>
    </message>
    <message>
        <source>Shown when a battler pays from a pool. Fills in {target}, {amount} and {name}.</source>
        <extracomment>Words › Cost paid: help</extracomment>
        <translation>Cuando un combatiente paga de un medidor. Rellena {target}, {amount} y {name}.</translation>
    </message>
    <message>
        <source>Target missed</source>
        <extracomment>Words: field</extracomment>
        <translation>Objetivo fallado</translation>
    </message>
    <message>
        <source>Shown when a skill misses. Fills in {actor} and {target}.</source>
        <extracomment>Words › Target missed: help</extracomment>
        <translation>Cuando una habilidad falla. Rellena {actor} y {target}.</translation>
    </message>
    <message>
        <source>Target dodges</source>
        <extracomment>Words: field</extracomment>
        <translation>El objetivo esquiva</translation>
    </message>
    <message>
        <source>Shown when a skill is evaded. Fills in {target}.</source>
        <extracomment>Words › Target dodges: help</extracomment>
        <translation>Cuando se esquiva una habilidad. Rellena {target}.</translation>
    </message>
    <message>
        <source>Skill returned</source>
        <extracomment>Words: field</extracomment>
        <translation>Habilidad devuelta</translation>
    </message>
    <message>
        <source>Shown when a skill is reflected. Fills in {actor} and {target}.</source>
        <extracomment>Words › Skill returned: help</extracomment>
        <translation>Cuando se refleja una habilidad. Rellena {actor} y {target}.</translation>
    </message>
    <message>
        <source>Hit taken for another</source>
        <extracomment>Words: field</extracomment>
        <translation>Golpe recibido por otro</translation>
    </message>
    <message>
        <source>Shown when a battler covers an ally. Fills in {actor} and {target}.</source>
        <extracomment>Words › Hit taken for another: help</extracomment>
        <translation>Cuando un combatiente cubre a un aliado. Rellena {actor} y {target}.</translation>
    </message>
    <message>
        <source>Shown when a battler loses life. Fills in {target} and {amount}.</source>
        <extracomment>Words › Damage: help</extracomment>
        <translation>Cuando un combatiente pierde vida. Rellena {target} y {amount}.</translation>
    </message>
    <message>
        <source>Damage to another pool</source>
        <extracomment>Words: field</extracomment>
        <translation>Daño a otro medidor</translation>
    </message>
    <message>
        <source>Shown when a hit takes from a pool that is not life. Fills in {target}, {amount} and {name}.</source>
        <extracomment>Words › Damage to another pool: help</extracomment>
        <translation>Cuando un golpe quita de un medidor que no es la vida. Rellena {target}, {amount} y {name}.</translation>
    </message>
    <message>
        <source>Shown when a pool is healed. Fills in {target}, {amount} and {name}.</source>
        <extracomment>Words › Healing: help</extracomment>
        <translation>Cuando se cura un medidor. Rellena {target}, {amount} y {name}.</translation>
    </message>
    <message>
        <source>Hit cancelled</source>
        <extracomment>Words: field</extracomment>
        <translation>Golpe anulado</translation>
    </message>
    <message>
        <source>Shown when a reaction stops a hit. Fills in {target}.</source>
        <extracomment>Words › Hit cancelled: help</extracomment>
        <translation>Cuando una reacción detiene un golpe. Rellena {target}.</translation>
    </message>
    <message>
        <source>Pool set</source>
        <extracomment>Words: field</extracomment>
        <translation>Medidor fijado</translation>
    </message>
    <message>
        <source>Shown when a step sets a pool outright. Fills in {target}, {value} and {name}.</source>
        <extracomment>Words › Pool set: help</extracomment>
        <translation>Cuando un paso fija un medidor directamente. Rellena {target}, {value} y {name}.</translation>
    </message>
    <message>
        <source>State added</source>
        <extracomment>Words: field</extracomment>
        <translation>Estado añadido</translation>
    </message>
    <message>
        <source>Shown when a battler gains a state. Fills in {target} and {name}.</source>
        <extracomment>Words › State added: help</extracomment>
        <translation>Cuando un combatiente gana un estado. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>State stacked</source>
        <extracomment>Words: field</extracomment>
        <translation>Estado acumulado</translation>
    </message>
    <message>
        <source>Shown when a state&apos;s stacks change. Fills in {target}, {name} and {amount}.</source>
        <extracomment>Words › State stacked: help</extracomment>
        <translation>Cuando cambia la acumulación de un estado. Rellena {target}, {name} y {amount}.</translation>
    </message>
    <message>
        <source>State removed</source>
        <extracomment>Words: field</extracomment>
        <translation>Estado quitado</translation>
    </message>
    <message>
        <source>Shown when a state ends. Fills in {target} and {name}.</source>
        <extracomment>Words › State removed: help</extracomment>
        <translation>Cuando termina un estado. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>State ticks or expires</source>
        <extracomment>Words: field</extracomment>
        <translation>El estado actúa o expira</translation>
    </message>
    <message>
        <source>Shown when a state runs its steps. Fills in {target} and {name}.</source>
        <extracomment>Words › State ticks or expires: help</extracomment>
        <translation>Cuando un estado ejecuta sus pasos. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>State resisted</source>
        <extracomment>Words: field</extracomment>
        <translation>Estado resistido</translation>
    </message>
    <message>
        <source>Shown when a state fails to land. Fills in {target} and {name}.</source>
        <extracomment>Words › State resisted: help</extracomment>
        <translation>Cuando un estado no prende. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Shown when a buff raises a stat. Fills in {target} and {name}.</source>
        <extracomment>Words › Buff: help</extracomment>
        <translation>Cuando una mejora sube un atributo. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Debuff</source>
        <extracomment>Words: field</extracomment>
        <translation>Merma</translation>
    </message>
    <message>
        <source>Shown when a buff lowers a stat. Fills in {target} and {name}.</source>
        <extracomment>Words › Debuff: help</extracomment>
        <translation>Cuando una merma baja un atributo. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Buff ends</source>
        <extracomment>Words: field</extracomment>
        <translation>Fin de la mejora</translation>
    </message>
    <message>
        <source>Shown when a stat goes back to normal. Fills in {target} and {name}.</source>
        <extracomment>Words › Buff ends: help</extracomment>
        <translation>Cuando un atributo vuelve a la normalidad. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Stat grows</source>
        <extracomment>Words: field</extracomment>
        <translation>El atributo crece</translation>
    </message>
    <message>
        <source>Shown when a stat changes for good. Fills in {target}, {name} and {change}.</source>
        <extracomment>Words › Stat grows: help</extracomment>
        <translation>Cuando un atributo cambia para siempre. Rellena {target}, {name} y {change}.</translation>
    </message>
    <message>
        <source>Shown when a battler runs out of life. Fills in {target}.</source>
        <extracomment>Words › Fall: help</extracomment>
        <translation>Cuando un combatiente se queda sin vida. Rellena {target}.</translation>
    </message>
    <message>
        <source>Revival</source>
        <extracomment>Words: field</extracomment>
        <translation>Resurrección</translation>
    </message>
    <message>
        <source>Shown when a fallen battler gets up. Fills in {target}.</source>
        <extracomment>Words › Revival: help</extracomment>
        <translation>Cuando un combatiente caído se levanta. Rellena {target}.</translation>
    </message>
    <message>
        <source>Entrance</source>
        <extracomment>Words: field</extracomment>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Shown when a battler enters the fight. Fills in {target}.</source>
        <extracomment>Words › Entrance: help</extracomment>
        <translation>Cuando un combatiente entra en combate. Rellena {target}.</translation>
    </message>
    <message>
        <source>Summon on a full field</source>
        <extracomment>Words: field</extracomment>
        <translation>Invocar en tablero lleno</translation>
    </message>
    <message>
        <source>Shown when a summon finds no free cell. Fills in {actor} and {name}.</source>
        <extracomment>Words › Summon on a full field: help</extracomment>
        <translation>Cuando una invocación no halla casilla libre. Rellena {actor} y {name}.</translation>
    </message>
    <message>
        <source>Summon into a full battle</source>
        <extracomment>Words: field</extracomment>
        <translation>Invocar en combate lleno</translation>
    </message>
    <message>
        <source>Shown when a summon would make too many battlers. Fills in {actor}, {name} and {amount}.</source>
        <extracomment>Words › Summon into a full battle: help</extracomment>
        <translation>Cuando una invocación daría demasiados combatientes. Rellena {actor}, {name} y {amount}.</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>Words: field</extracomment>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>Shown when a hero takes another&apos;s place. Fills in {target} and {actor}.</source>
        <extracomment>Words › Swap: help</extracomment>
        <translation>Cuando un héroe ocupa el puesto de otro. Rellena {target} y {actor}.</translation>
    </message>
    <message>
        <source>Exit</source>
        <extracomment>Words: field</extracomment>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Shown when a battler leaves the fight. Fills in {target}.</source>
        <extracomment>Words › Exit: help</extracomment>
        <translation>Cuando un combatiente deja el combate. Rellena {target}.</translation>
    </message>
    <message>
        <source>To the reserve</source>
        <extracomment>Words: field</extracomment>
        <translation>A la reserva</translation>
    </message>
    <message>
        <source>Shown when a hero steps out of the line. Fills in {target}.</source>
        <extracomment>Words › To the reserve: help</extracomment>
        <translation>Cuando un héroe sale de la fila. Rellena {target}.</translation>
    </message>
    <message>
        <source>Transformation</source>
        <extracomment>Words: field</extracomment>
        <translation>Transformación</translation>
    </message>
    <message>
        <source>Shown when an enemy becomes another. Fills in {target} and {name}.</source>
        <extracomment>Words › Transformation: help</extracomment>
        <translation>Cuando un enemigo se convierte en otro. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Shown when an enemy starts a phase. Fills in {target} and {name}.</source>
        <extracomment>Words › Phase: help</extracomment>
        <translation>Cuando un enemigo empieza una fase. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Move on a field</source>
        <extracomment>Words: field</extracomment>
        <translation>Moverse en un tablero</translation>
    </message>
    <message>
        <source>Shown when a battler walks to a cell. Fills in {actor}, {column} and {row}.</source>
        <extracomment>Words › Move on a field: help</extracomment>
        <translation>Cuando un combatiente camina a una casilla. Rellena {actor}, {column} y {row}.</translation>
    </message>
    <message>
        <source>Pushed on a field</source>
        <extracomment>Words: field</extracomment>
        <translation>Empujado en un tablero</translation>
    </message>
    <message>
        <source>Shown when a battler is pushed or pulled. Fills in {actor}, {column} and {row}.</source>
        <extracomment>Words › Pushed on a field: help</extracomment>
        <translation>Cuando se empuja o atrae a un combatiente. Rellena {actor}, {column} y {row}.</translation>
    </message>
    <message>
        <source>Hazard laid</source>
        <extracomment>Words: field</extracomment>
        <translation>Peligro tendido</translation>
    </message>
    <message>
        <source>Shown when a step lays a hazard. Fills in {name}.</source>
        <extracomment>Words › Hazard laid: help</extracomment>
        <translation>Cuando un paso tiende un peligro. Rellena {name}.</translation>
    </message>
    <message>
        <source>Hazard ends</source>
        <extracomment>Words: field</extracomment>
        <translation>Fin del peligro</translation>
    </message>
    <message>
        <source>Shown when a hazard&apos;s time runs out. Fills in {name}.</source>
        <extracomment>Words › Hazard ends: help</extracomment>
        <translation>Cuando se agota el tiempo de un peligro. Rellena {name}.</translation>
    </message>
    <message>
        <source>Hazard acts</source>
        <extracomment>Words: field</extracomment>
        <translation>El peligro actúa</translation>
    </message>
    <message>
        <source>Shown before a hazard&apos;s steps run. Fills in {target} and {name}.</source>
        <extracomment>Words › Hazard acts: help</extracomment>
        <translation>Antes de ejecutarse los pasos de un peligro. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Turn granted</source>
        <extracomment>Words: field</extracomment>
        <translation>Turno concedido</translation>
    </message>
    <message>
        <source>Shown when a battler gains turns. Fills in {target}.</source>
        <extracomment>Words › Turn granted: help</extracomment>
        <translation>Cuando un combatiente gana turnos. Rellena {target}.</translation>
    </message>
    <message>
        <source>Turn spent</source>
        <extracomment>Words: field</extracomment>
        <translation>Turno gastado</translation>
    </message>
    <message>
        <source>Shown when a battler loses turns. Fills in {target}.</source>
        <extracomment>Words › Turn spent: help</extracomment>
        <translation>Cuando un combatiente pierde turnos. Rellena {target}.</translation>
    </message>
    <message>
        <source>Gauge pushed</source>
        <extracomment>Words: field</extracomment>
        <translation>Barra adelantada</translation>
    </message>
    <message>
        <source>Shown when a battler&apos;s turn comes sooner. Fills in {target}.</source>
        <extracomment>Words › Gauge pushed: help</extracomment>
        <translation>Cuando el turno de un combatiente se adelanta. Rellena {target}.</translation>
    </message>
    <message>
        <source>Gauge set back</source>
        <extracomment>Words: field</extracomment>
        <translation>Barra retrasada</translation>
    </message>
    <message>
        <source>Shown when a battler&apos;s turn comes later. Fills in {target}.</source>
        <extracomment>Words › Gauge set back: help</extracomment>
        <translation>Cuando el turno de un combatiente se retrasa. Rellena {target}.</translation>
    </message>
    <message>
        <source>Timer starts</source>
        <extracomment>Words: field</extracomment>
        <translation>Empieza un temporizador</translation>
    </message>
    <message>
        <source>Shown when a countdown begins. Fills in {name} and {value}.</source>
        <extracomment>Words › Timer starts: help</extracomment>
        <translation>Cuando empieza una cuenta atrás. Rellena {name} y {value}.</translation>
    </message>
    <message>
        <source>Timer stops</source>
        <extracomment>Words: field</extracomment>
        <translation>Se para un temporizador</translation>
    </message>
    <message>
        <source>Shown when a countdown is halted. Fills in {name} and {value}.</source>
        <extracomment>Words › Timer stops: help</extracomment>
        <translation>Cuando se detiene una cuenta atrás. Rellena {name} y {value}.</translation>
    </message>
    <message>
        <source>Troop event</source>
        <extracomment>Words: field</extracomment>
        <translation>Evento de tropa</translation>
    </message>
    <message>
        <source>Shown when an event runs. Fills in {name}.</source>
        <extracomment>Words › Troop event: help</extracomment>
        <translation>Cuando se ejecuta un evento. Rellena {name}.</translation>
    </message>
    <message>
        <source>Escape fails</source>
        <extracomment>Words: field</extracomment>
        <translation>Huida fallida</translation>
    </message>
    <message>
        <source>Shown when the party cannot get away. Fills in {actor}.</source>
        <extracomment>Words › Escape fails: help</extracomment>
        <translation>Cuando el grupo no logra escapar. Rellena {actor}.</translation>
    </message>
    <message>
        <source>Message with a speaker</source>
        <extracomment>Words: field</extracomment>
        <translation>Mensaje con hablante</translation>
    </message>
    <message>
        <source>Shown when a battler speaks. Fills in {target} and {text}.</source>
        <extracomment>Words › Message with a speaker: help</extracomment>
        <translation>Cuando habla un combatiente. Rellena {target} y {text}.</translation>
    </message>
    <message>
        <source>Shown when the player answers a question. Fills in {text}.</source>
        <extracomment>Words › Answer: help</extracomment>
        <translation>Cuando el jugador responde a una pregunta. Rellena {text}.</translation>
    </message>
    <message>
        <source>Signal</source>
        <extracomment>Words: field</extracomment>
        <translation>Señal</translation>
    </message>
    <message>
        <source>Shown when a step signals the game. Fills in {name} and {value}.</source>
        <extracomment>Words › Signal: help</extracomment>
        <translation>Cuando un paso avisa al juego. Rellena {name} y {value}.</translation>
    </message>
    <message>
        <source>among {who} {holds_for} has {pool} {comparison} {amount} {measure}</source>
        <extracomment>sentence</extracomment>
        <translation>entre {who} {holds_for} tiene {pool} {comparison} {amount} {measure}</translation>
    </message>
    <message>
        <source>among {who} {holds_for} {holding} {state}</source>
        <extracomment>sentence</extracomment>
        <translation>entre {who} {holds_for} {holding} {state}</translation>
    </message>
    <message>
        <source>among {who} {holds_for} is at or below {percent} percent life</source>
        <extracomment>sentence</extracomment>
        <translation>entre {who} {holds_for} tiene como mucho el {percent} % de vida</translation>
    </message>
    <message>
        <source>When among {who} {holds_for} has fallen: {result}</source>
        <extracomment>sentence</extracomment>
        <translation>Cuando entre {who} {holds_for} ha caído: {result}</translation>
    </message>
    <message>
        <source>among {who} {holds_for} falls</source>
        <extracomment>sentence</extracomment>
        <translation>entre {who} {holds_for} cae</translation>
    </message>
    <message>
        <source>Drops {item} and {equipment} {chance} percent of the time</source>
        <extracomment>sentence</extracomment>
        <translation>Suelta {item} y {equipment} el {chance} % de las veces</translation>
    </message>
    <message>
        <source>Drops {equipment} {chance} percent of the time</source>
        <extracomment>sentence</extracomment>
        <translation>Suelta {equipment} el {chance} % de las veces</translation>
    </message>
    <message>
        <source>Use {item} on {aim} [when {condition}]</source>
        <extracomment>sentence</extracomment>
        <translation>Usar {item} sobre {aim} [cuando {condition}]</translation>
    </message>
    <message>
        <source>Add the user&apos;s attack states to {who}</source>
        <extracomment>sentence</extracomment>
        <translation>Añadir los estados de ataque del usuario a {who}</translation>
    </message>
    <message>
        <source>Remove every state from {who}</source>
        <extracomment>sentence</extracomment>
        <translation>Quitar todos los estados a {who}</translation>
    </message>
    <message>
        <source>When {moment} called {state}</source>
        <extracomment>sentence</extracomment>
        <translation>Cuando {moment} llamado {state}</translation>
    </message>
    <message>
        <source>anyone among {who} is about to use {skill}</source>
        <extracomment>sentence</extracomment>
        <translation>alguien entre {who} va a usar {skill}</translation>
    </message>
    <message>
        <source>anyone among {who} has used {skill}</source>
        <extracomment>sentence</extracomment>
        <translation>alguien entre {who} ha usado {skill}</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>Language: kind of record</extracomment>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Languages</source>
        <extracomment>Language: kind of record</extracomment>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>A language that the game is translated into.</source>
        <extracomment>Language: help</extracomment>
        <translation>Un idioma al que se traduce el juego.</translation>
    </message>
    <message>
        <source>Translations</source>
        <extracomment>Message: field</extracomment>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>Its texts in the project&apos;s other languages.</source>
        <extracomment>Message › Translations: help</extracomment>
        <translation>Sus textos en los demás idiomas del proyecto.</translation>
    </message>
    <message>
        <source>Translation</source>
        <extracomment>Translation: label</extracomment>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>The key of the field beside it that it translates.</source>
        <extracomment>Translation › Field: help</extracomment>
        <translation>La clave del campo contiguo que traduce.</translation>
    </message>
    <message>
        <source>What players of that language read.</source>
        <extracomment>Translation › Text: help</extracomment>
        <translation>Lo que leen los jugadores de ese idioma.</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>Translation: field</extracomment>
        <translation>Original</translation>
    </message>
    <message>
        <source>The text that was translated. While the field differs from it, the translation is outdated.</source>
        <extracomment>Translation › Source: help</extracomment>
        <translation>El texto que se tradujo. Mientras el campo difiera de él, la traducción está desfasada.</translation>
    </message>
    <message>
        <source>Texts</source>
        <extracomment>Language: group</extracomment>
        <translation>Textos</translation>
    </message>
    <message>
        <source>Translated by</source>
        <extracomment>Language: field</extracomment>
        <translation>Traducido por</translation>
    </message>
    <message>
        <source>A credit, which a game can read from its pack.</source>
        <extracomment>Language › Translated by: help</extracomment>
        <translation>Un crédito, que un juego puede leer de su paquete.</translation>
    </message>
    <message>
        <source>Fonts and assets</source>
        <extracomment>Language: group</extracomment>
        <translation>Fuentes y recursos</translation>
    </message>
    <message>
        <source>An installed font, in place of the game&apos;s own for text and titles.</source>
        <extracomment>Language › Font: help</extracomment>
        <translation>Una fuente instalada, en lugar de la del juego para texto y títulos.</translation>
    </message>
    <message>
        <source>The game&apos;s own</source>
        <extracomment>Language › Font: when blank</extracomment>
        <translation>La del juego</translation>
    </message>
    <message>
        <source>Other assets</source>
        <extracomment>Language: field</extracomment>
        <translation>Otros recursos</translation>
    </message>
    <message>
        <source>For a picture with words on it, or a spoken line.</source>
        <extracomment>Language › Other assets: help</extracomment>
        <translation>Para una imagen con palabras o una frase hablada.</translation>
    </message>
    <message>
        <source>replacement</source>
        <extracomment>Language › Other assets: one entry</extracomment>
        <translation>sustituto</translation>
    </message>
    <message>
        <source>Replacement</source>
        <extracomment>Replacement: label</extracomment>
        <translation>Sustituto</translation>
    </message>
    <message>
        <source>Use {replacement} in place of {asset}</source>
        <extracomment>Replacement: sentence</extracomment>
        <translation>Usar {replacement} en lugar de {asset}</translation>
    </message>
    <message>
        <source>An image, a sound or a font of the first language.</source>
        <extracomment>Replacement › Asset: help</extracomment>
        <translation>Una imagen, un sonido o una fuente del primer idioma.</translation>
    </message>
    <message>
        <source>What this language has in its place.</source>
        <extracomment>Replacement › Replacement: help</extracomment>
        <translation>Lo que este idioma tiene en su lugar.</translation>
    </message>
    <message>
        <source>First language</source>
        <extracomment>Settings: field</extracomment>
        <translation>Primer idioma</translation>
    </message>
    <message>
        <source>The code of the language that the project is written in, such as en or pt-br. With ja or es, the words that you leave alone are model-translated.</source>
        <extracomment>Settings › First language: help</extracomment>
        <translation>El código del idioma en que está escrito el proyecto, como en o pt-br. Con ja o es, los términos que no toques están traducidos por un modelo.</translation>
    </message>
    <message>
        <source>Its name</source>
        <extracomment>Skill › Message: when blank</extracomment>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>What players choose it by, among the others.</source>
        <extracomment>Settings › Its name: help</extracomment>
        <translation>Cómo lo eligen los jugadores entre los demás.</translation>
    </message>
    <message>
        <source>An amount</source>
        <extracomment>Words: field</extracomment>
        <translation>Una cantidad</translation>
    </message>
    <message>
        <source>A price, or the party&apos;s money. Fills in {amount} and {name}.</source>
        <extracomment>Words › An amount: help</extracomment>
        <translation>Un precio o el dinero del grupo. Rellena {amount} y {name}.</translation>
    </message>
    <message>
        <source>The player and the web page</source>
        <extracomment>Words: group</extracomment>
        <translation>El reproductor y la página web</translation>
    </message>
    <message>
        <source>Options</source>
        <extracomment>Words: field</extracomment>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>The title of the players&apos; options, and the page&apos;s button for them.</source>
        <extracomment>Words › Options: help</extracomment>
        <translation>El título de las opciones del jugador, y su botón en la página.</translation>
    </message>
    <message>
        <source>How to open the options</source>
        <extracomment>Words: field</extracomment>
        <translation>Cómo abrir las opciones</translation>
    </message>
    <message>
        <source>Under the player&apos;s menus.</source>
        <extracomment>Words › How to open the options: help</extracomment>
        <translation>Bajo los menús del reproductor.</translation>
    </message>
    <message>
        <source>Sound on</source>
        <extracomment>Words: field</extracomment>
        <translation>Con sonido</translation>
    </message>
    <message>
        <source>An option on a page.</source>
        <extracomment>Words › Sound on: help</extracomment>
        <translation>Una opción de una página.</translation>
    </message>
    <message>
        <source>Sound off</source>
        <extracomment>Words: field</extracomment>
        <translation>Sin sonido</translation>
    </message>
    <message>
        <source>Normal sequences</source>
        <extracomment>Words: field</extracomment>
        <translation>Secuencias normales</translation>
    </message>
    <message>
        <source>A player&apos;s option.</source>
        <extracomment>Words › Normal sequences: help</extracomment>
        <translation>Una opción del jugador.</translation>
    </message>
    <message>
        <source>Fast sequences</source>
        <extracomment>Words: field</extracomment>
        <translation>Secuencias rápidas</translation>
    </message>
    <message>
        <source>No sequences</source>
        <extracomment>Words: field</extracomment>
        <translation>Sin secuencias</translation>
    </message>
    <message>
        <source>Timed presses on</source>
        <extracomment>Words: field</extracomment>
        <translation>Con pulsaciones a tiempo</translation>
    </message>
    <message>
        <source>Timed presses off</source>
        <extracomment>Words: field</extracomment>
        <translation>Sin pulsaciones a tiempo</translation>
    </message>
    <message>
        <source>Reduced motion on</source>
        <extracomment>Words: field</extracomment>
        <translation>Con movimiento reducido</translation>
    </message>
    <message>
        <source>Reduced motion off</source>
        <extracomment>Words: field</extracomment>
        <translation>Sin movimiento reducido</translation>
    </message>
    <message>
        <source>A player&apos;s option. Fills in {name}.</source>
        <extracomment>Words › Language: help</extracomment>
        <translation>Una opción del jugador. Rellena {name}.</translation>
    </message>
    <message>
        <source>Save a replay</source>
        <extracomment>Words: field</extracomment>
        <translation>Guardar una repetición</translation>
    </message>
    <message>
        <source>In the menu after a battle.</source>
        <extracomment>Words › Save a replay: help</extracomment>
        <translation>En el menú tras un combate.</translation>
    </message>
    <message>
        <source>Save replay button</source>
        <extracomment>Words: field</extracomment>
        <translation>Botón de guardar repetición</translation>
    </message>
    <message>
        <source>Under a page&apos;s stage.</source>
        <extracomment>Words › Save replay button: help</extracomment>
        <translation>Bajo el escenario de una página.</translation>
    </message>
    <message>
        <source>Run button</source>
        <extracomment>Words: field</extracomment>
        <translation>Botón de huir</translation>
    </message>
    <message>
        <source>Inspect button</source>
        <extracomment>Words: field</extracomment>
        <translation>Botón de examinar</translation>
    </message>
    <message>
        <source>Battles button</source>
        <extracomment>Words: field</extracomment>
        <translation>Botón de combates</translation>
    </message>
    <message>
        <source>Log button</source>
        <extracomment>Words: field</extracomment>
        <translation>Botón de historial</translation>
    </message>
    <message>
        <source>Full screen button</source>
        <extracomment>Words: field</extracomment>
        <translation>Botón de pantalla completa</translation>
    </message>
    <message>
        <source>The stage</source>
        <extracomment>Words: field</extracomment>
        <translation>El escenario</translation>
    </message>
    <message>
        <source>What a screen reader calls a page&apos;s stage.</source>
        <extracomment>Words › The stage: help</extracomment>
        <translation>Cómo llama un lector de pantalla al escenario de una página.</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>Words: field</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Touch</source>
        <extracomment>Words: field</extracomment>
        <translation>Táctil</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <extracomment>Words: field</extracomment>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Takes its place with a gamepad.</source>
        <extracomment>Words › Gamepad: help</extracomment>
        <translation>Lo sustituye con un mando.</translation>
    </message>
    <message>
        <source>Save does not fit</source>
        <extracomment>Words: field</extracomment>
        <translation>La partida no encaja</translation>
    </message>
    <message>
        <source>Shown when a saved game no longer plays the same.</source>
        <extracomment>Words › Save does not fit: help</extracomment>
        <translation>Cuando una partida guardada ya no se juega igual.</translation>
    </message>
    <message>
        <source>The holder is a.</source>
        <extracomment>Attack element › Only when: help</extracomment>
        <translation>El portador es a.</translation>
    </message>
    <message>
        <source>round, or with gauges own turn,</source>
        <extracomment>Turn number › Clock: choice</extracomment>
        <translation>ronda, o con barras turno propio,</translation>
    </message>
    <message>
        <source>Revives</source>
        <extracomment>Heal: field</extracomment>
        <translation>Revive</translation>
    </message>
    <message>
        <source>The fallen are healed too, and get up if they gain life.</source>
        <extracomment>Heal › Revives: help</extracomment>
        <translation>También cura a los caídos, que se levantan si ganan vida.</translation>
    </message>
    <message>
        <source>Aims as it last did</source>
        <extracomment>Force an action: field</extracomment>
        <translation>Apunta como la última vez</translation>
    </message>
    <message>
        <source>With nobody as its aim, it goes for the place in the line of its last target, or else the first.</source>
        <extracomment>Force an action › Aims as it last did: help</extracomment>
        <translation>Si no apunta a nadie, va al puesto de su último objetivo, o si no al primero.</translation>
    </message>
    <message>
        <source>What was in that slot goes to the party&apos;s spares.</source>
        <extracomment>Equip: help</extracomment>
        <translation>Lo que había en esa ranura pasa a los repuestos del grupo.</translation>
    </message>
    <message>
        <source>Equip {who} with {equipment}</source>
        <extracomment>Equip: sentence</extracomment>
        <translation>Equipar a {who} con {equipment}</translation>
    </message>
    <message>
        <source>A hero who may not wear it is left with an empty slot.</source>
        <extracomment>Equip › Equipment: help</extracomment>
        <translation>Un héroe que no pueda llevarlo se queda con la ranura vacía.</translation>
    </message>
    <message>
        <source>From the spares</source>
        <extracomment>Equip: field</extracomment>
        <translation>De los repuestos</translation>
    </message>
    <message>
        <source>It takes one of the party&apos;s, and does nothing if there is none.</source>
        <extracomment>Equip › From the spares: help</extracomment>
        <translation>Toma uno del grupo, y no hace nada si no hay.</translation>
    </message>
    <message>
        <source>Take off equipment</source>
        <extracomment>Take off equipment: label</extracomment>
        <translation>Quitar equipo</translation>
    </message>
    <message>
        <source>It goes to the party&apos;s spares.</source>
        <extracomment>Take off equipment: help</extracomment>
        <translation>Pasa a los repuestos del grupo.</translation>
    </message>
    <message>
        <source>Empty the {slot} slot of {who}</source>
        <extracomment>Take off equipment: sentence</extracomment>
        <translation>Vaciar la ranura {slot} de {who}</translation>
    </message>
    <message>
        <source>As the equipment names it.</source>
        <extracomment>Take off equipment › Slot: help</extracomment>
        <translation>Como la llama el equipo.</translation>
    </message>
    <message>
        <source>Give or take equipment</source>
        <extracomment>Give or take equipment: label</extracomment>
        <translation>Dar o quitar equipo</translation>
    </message>
    <message>
        <source>Changes the party&apos;s spare equipment.</source>
        <extracomment>Give or take equipment: help</extracomment>
        <translation>Cambia el equipo de repuesto del grupo.</translation>
    </message>
    <message>
        <source>{direction} {count} × {equipment}</source>
        <extracomment>Give or take equipment: sentence</extracomment>
        <translation>{direction} {count} × {equipment}</translation>
    </message>
    <message>
        <source>The number added to the spares, or taken from them.</source>
        <extracomment>Give or take equipment › Count: help</extracomment>
        <translation>Cuántos se añaden a los repuestos o se quitan de ellos.</translation>
    </message>
    <message>
        <source>Also from heroes</source>
        <extracomment>Give or take equipment: field</extracomment>
        <translation>También de los héroes</translation>
    </message>
    <message>
        <source>If there are too few spares.</source>
        <extracomment>Give or take equipment › Also from heroes: help</extracomment>
        <translation>Si no hay bastantes repuestos.</translation>
    </message>
    <message>
        <source>Change class</source>
        <extracomment>Change class: label</extracomment>
        <translation>Cambiar de clase</translation>
    </message>
    <message>
        <source>The hero keeps its skills and its menu, and takes off what it may not wear.</source>
        <extracomment>Change class: help</extracomment>
        <translation>El héroe conserva sus habilidades y su menú, y se quita lo que no puede llevar.</translation>
    </message>
    <message>
        <source>Change the class of {who} to {class}</source>
        <extracomment>Change class: sentence</extracomment>
        <translation>Cambiar la clase de {who} a {class}</translation>
    </message>
    <message>
        <source>Gives its stats, traits and skills from now on.</source>
        <extracomment>Change class › Class: help</extracomment>
        <translation>Da sus atributos, rasgos y habilidades desde ahora.</translation>
    </message>
    <message>
        <source>Keeps its experience</source>
        <extracomment>Change class: field</extracomment>
        <translation>Conserva su experiencia</translation>
    </message>
    <message>
        <source>Off, it starts again from level 1.</source>
        <extracomment>Change class › Keeps its experience: help</extracomment>
        <translation>Si no, vuelve a empezar en el nivel 1.</translation>
    </message>
    <message>
        <source>Learns the earlier skills</source>
        <extracomment>Change class: field</extracomment>
        <translation>Aprende las habilidades previas</translation>
    </message>
    <message>
        <source>It learns all that the class teaches up to its level.</source>
        <extracomment>Change class › Learns the earlier skills: help</extracomment>
        <translation>Aprende todo lo que la clase enseña hasta su nivel.</translation>
    </message>
    <message>
        <source>Change level</source>
        <extracomment>Change level: label</extracomment>
        <translation>Cambiar de nivel</translation>
    </message>
    <message>
        <source>The hero learns the skills of the levels that it gains, and forgets none.</source>
        <extracomment>Change level: help</extracomment>
        <translation>El héroe aprende las habilidades de los niveles que gana, y no olvida ninguna.</translation>
    </message>
    <message>
        <source>Set the level of {who} to {level}</source>
        <extracomment>Change level: sentence</extracomment>
        <translation>Poner el nivel de {who} en {level}</translation>
    </message>
    <message>
        <source>The hero is b. It goes no higher than its top level.</source>
        <extracomment>Change level › Level: help</extracomment>
        <translation>El héroe es b. No pasa de su nivel máximo.</translation>
    </message>
    <message>
        <source>Give experience</source>
        <extracomment>Give experience: label</extracomment>
        <translation>Dar experiencia</translation>
    </message>
    <message>
        <source>The hero&apos;s level follows at once.</source>
        <extracomment>Give experience: help</extracomment>
        <translation>El nivel del héroe cambia al instante.</translation>
    </message>
    <message>
        <source>Give {who} {amount} experience</source>
        <extracomment>Give experience: sentence</extracomment>
        <translation>Dar a {who} {amount} de experiencia</translation>
    </message>
    <message>
        <source>Below 0, it is taken away.</source>
        <extracomment>Give experience › Amount: help</extracomment>
        <translation>Por debajo de 0, se le quita.</translation>
    </message>
    <message>
        <source>Forget a skill</source>
        <extracomment>Forget a skill: label</extracomment>
        <translation>Olvidar una habilidad</translation>
    </message>
    <message>
        <source>A skill that a trait grants stays known.</source>
        <extracomment>Forget a skill: help</extracomment>
        <translation>Una habilidad que da un rasgo se sigue conociendo.</translation>
    </message>
    <message>
        <source>Make {who} forget {skill}</source>
        <extracomment>Forget a skill: sentence</extracomment>
        <translation>Hacer que {who} olvide {skill}</translation>
    </message>
    <message>
        <source>What is no longer learnt.</source>
        <extracomment>Forget a skill › Skill: help</extracomment>
        <translation>Lo que deja de saber.</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <extracomment>Link a shared event: field</extracomment>
        <translation>Después</translation>
    </message>
    <message>
        <source>It runs as a troop&apos;s event would, once the action or event in progress is over.</source>
        <extracomment>Link a shared event › Afterwards: help</extracomment>
        <translation>Se ejecuta como un evento de la tropa, al acabar la acción o el evento en curso.</translation>
    </message>
    <message>
        <source>For someone who is not in the battle.</source>
        <extracomment>Message › Name: help</extracomment>
        <translation>Para alguien que no está en el combate.</translation>
    </message>
    <message>
        <source>The speaker&apos;s</source>
        <extracomment>Message › Name: when blank</extracomment>
        <translation>La de quien habla</translation>
    </message>
    <message>
        <source>Shown beside the text.</source>
        <extracomment>Message › Face: help</extracomment>
        <translation>Se muestra junto al texto.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <extracomment>Sound: field</extracomment>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Higher is also faster.</source>
        <extracomment>Sound › Pitch: help</extracomment>
        <translation>Más agudo es también más rápido.</translation>
    </message>
    <message>
        <source>Change a name or look</source>
        <extracomment>Change a name or look: label</extracomment>
        <translation>Cambiar nombre o aspecto</translation>
    </message>
    <message>
        <source>It lasts until the battle ends.</source>
        <extracomment>Change a name or look: help</extracomment>
        <translation>Dura hasta el final del combate.</translation>
    </message>
    <message>
        <source>Change the name or look of {who}</source>
        <extracomment>Change a name or look: sentence</extracomment>
        <translation>Cambiar el nombre o el aspecto de {who}</translation>
    </message>
    <message>
        <source>The battlers who are shown differently.</source>
        <extracomment>Change a name or look › Who: help</extracomment>
        <translation>Los combatientes que se muestran de otro modo.</translation>
    </message>
    <message>
        <source>What the stage and the log call them.</source>
        <extracomment>Change a name or look › Name: help</extracomment>
        <translation>Cómo los llaman el escenario y el registro.</translation>
    </message>
    <message>
        <source>As it is</source>
        <extracomment>Change a name or look › Name: when blank</extracomment>
        <translation>Como está</translation>
    </message>
    <message>
        <source>How they are drawn on the stage.</source>
        <extracomment>Change a name or look › Sprite: help</extracomment>
        <translation>Cómo se dibujan en el escenario.</translation>
    </message>
    <message>
        <source>Shown in panels and beside their messages.</source>
        <extracomment>Change a name or look › Face: help</extracomment>
        <translation>Se muestra en los paneles y junto a sus mensajes.</translation>
    </message>
    <message>
        <source>Undying</source>
        <extracomment>Undying: label</extracomment>
        <translation>Inmortal</translation>
    </message>
    <message>
        <source>Fights on with no life left, and falls only if it has none when it loses this trait.</source>
        <extracomment>Undying: help</extracomment>
        <translation>Sigue luchando sin vida, y solo cae si no le queda al perder este rasgo.</translation>
    </message>
    <message>
        <source>Does not fall</source>
        <extracomment>Undying: sentence</extracomment>
        <translation>No cae</translation>
    </message>
    <message>
        <source>Auto battle</source>
        <extracomment>Auto battle: label</extracomment>
        <translation>Combate automático</translation>
    </message>
    <message>
        <source>A hero takes no orders, and uses the skill that harms or heals most.</source>
        <extracomment>Auto battle: help</extracomment>
        <translation>El héroe no recibe órdenes, y usa la habilidad que más daña o cura.</translation>
    </message>
    <message>
        <source>Chooses for itself</source>
        <extracomment>Auto battle: sentence</extracomment>
        <translation>Elige por sí mismo</translation>
    </message>
    <message>
        <source>Takes the place of the holder&apos;s own.</source>
        <extracomment>Plain attack: help</extracomment>
        <translation>Sustituye al del portador.</translation>
    </message>
    <message>
        <source>Its plain attack is {skill}</source>
        <extracomment>Plain attack: sentence</extracomment>
        <translation>Su ataque básico es {skill}</translation>
    </message>
    <message>
        <source>What the Attack command uses.</source>
        <extracomment>Plain attack › Skill: help</extracomment>
        <translation>Lo que usa el comando Atacar.</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Plain attack: field</extracomment>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Of several such traits, the highest counts.</source>
        <extracomment>Plain attack › Rank: help</extracomment>
        <translation>De varios rasgos así, cuenta el más alto.</translation>
    </message>
    <message>
        <source>It grows no further. 0 leaves that to its class.</source>
        <extracomment>Hero › Top level: help</extracomment>
        <translation>No crece más. Con 0 lo decide su clase.</translation>
    </message>
    <message>
        <source>Origin</source>
        <extracomment>Hero: field</extracomment>
        <translation>Origen</translation>
    </message>
    <message>
        <source>What it was imported from. That of Settings holds the game as it was last imported or written to.</source>
        <extracomment>Hero › Origin: help</extracomment>
        <translation>De qué se importó. El de Configuración guarda el juego tal como se importó o se escribió por última vez.</translation>
    </message>
    <message>
        <source>Wears only these</source>
        <extracomment>Member: field</extracomment>
        <translation>Solo lleva esto</translation>
    </message>
    <message>
        <source>Its own equipment is left off.</source>
        <extracomment>Member › Wears only these: help</extracomment>
        <translation>No lleva su propio equipo.</translation>
    </message>
    <message>
        <source>Announces it in place of its name. Fills in {actor}, {target} and {name}.</source>
        <extracomment>Skill › Message: help</extracomment>
        <translation>La anuncia en lugar de su nombre. Rellena {actor}, {target} y {name}.</translation>
    </message>
    <message>
        <source>Offered when</source>
        <extracomment>Menu: field</extracomment>
        <translation>Se ofrece cuando</translation>
    </message>
    <message>
        <source>Other menus list it only while this holds for the hero, a.</source>
        <extracomment>Menu › Offered when: help</extracomment>
        <translation>Otros menús solo lo listan mientras esto se cumple para el héroe, a.</translation>
    </message>
    <message>
        <source>They may put it on. With no heroes and no classes, anyone may.</source>
        <extracomment>Equipment › Heroes: help</extracomment>
        <translation>Pueden ponérselo. Sin héroes ni clases, puede cualquiera.</translation>
    </message>
    <message>
        <source>When a hero gains it</source>
        <extracomment>State: field</extracomment>
        <translation>Cuando lo recibe un héroe</translation>
    </message>
    <message>
        <source>Shown on the stage. Fills in {target}.</source>
        <extracomment>State › When a hero gains it: help</extracomment>
        <translation>Se muestra en el escenario. Rellena {target}.</translation>
    </message>
    <message>
        <source>When an enemy gains it</source>
        <extracomment>State: field</extracomment>
        <translation>Cuando lo recibe un enemigo</translation>
    </message>
    <message>
        <source>On its holder&apos;s turns</source>
        <extracomment>State: field</extracomment>
        <translation>En los turnos del portador</translation>
    </message>
    <message>
        <source>When it ends</source>
        <extracomment>State: field</extracomment>
        <translation>Cuando termina</translation>
    </message>
    <message>
        <source>Casting time</source>
        <extracomment>Rules: field</extracomment>
        <translation>Tiempo de lanzamiento</translation>
    </message>
    <message>
        <source>With gauges, the share of a gauge that passes between choosing and acting. How far the chosen skills&apos; priorities are below 0 is called value.</source>
        <extracomment>Rules › Casting time: help</extracomment>
        <translation>Con barras, la parte de una barra que pasa entre elegir y actuar. Lo que las prioridades de las habilidades elegidas bajan de 0 se llama value.</translation>
    </message>
    <message>
        <source>Battle turns follow the enemies</source>
        <extracomment>Rules: field</extracomment>
        <translation>Los turnos siguen a los enemigos</translation>
    </message>
    <message>
        <source>With gauges, a battle turn ends whenever the quickest enemy begins a turn of its own.</source>
        <extracomment>Rules › Battle turns follow the enemies: help</extracomment>
        <translation>Con barras, un turno de combate acaba cada vez que el enemigo más rápido empieza un turno propio.</translation>
    </message>
    <message>
        <source>Restrictions empty the gauge</source>
        <extracomment>Rules: field</extracomment>
        <translation>Las restricciones vacían la barra</translation>
    </message>
    <message>
        <source>With gauges. It stays empty while the battler cannot act, though its states still run out.</source>
        <extracomment>Rules › Restrictions empty the gauge: help</extracomment>
        <translation>Con barras. Sigue vacía mientras el combatiente no puede actuar, aunque sus estados se siguen agotando.</translation>
    </message>
    <message>
        <source>A turn&apos;s events follow its commands</source>
        <extracomment>Rules: field</extracomment>
        <translation>Eventos tras los comandos</translation>
    </message>
    <message>
        <source>In rounds, no event runs until everyone has chosen and the order is dealt.</source>
        <extracomment>Rules › A turn&apos;s events follow its commands: help</extracomment>
        <translation>En rondas, ningún evento se ejecuta hasta que todos han elegido y se ha repartido el orden.</translation>
    </message>
    <message>
        <source>A turn&apos;s last events come before upkeep</source>
        <extracomment>Rules: field</extracomment>
        <translation>Eventos finales antes de regenerar</translation>
    </message>
    <message>
        <source>Events for the end of a turn run before regeneration and ticks, and not after them.</source>
        <extracomment>Rules › A turn&apos;s last events come before upkeep: help</extracomment>
        <translation>Los eventos del final de un turno van antes de la regeneración y los efectos periódicos, y no después.</translation>
    </message>
    <message>
        <source>Triggers hold</source>
        <extracomment>Rules: field</extracomment>
        <translation>Los activadores se mantienen</translation>
    </message>
    <message>
        <source>An event for a turn may run at any time in it, events take turns in the order of their list, and one that runs every time repeats for as long as its trigger holds.</source>
        <extracomment>Rules › Triggers hold: help</extracomment>
        <translation>El evento de un turno puede ejecutarse en cualquier momento de él, los eventos siguen el orden de su lista, y uno que se ejecuta siempre se repite mientras se cumpla su activador.</translation>
    </message>
    <message>
        <source>Forced actions are turns</source>
        <extracomment>Rules: field</extracomment>
        <translation>Las acciones forzadas son turnos</translation>
    </message>
    <message>
        <source>One that takes a place also ends the turn in progress, and empties its user&apos;s gauge. Between rounds, it is followed by the end of a round.</source>
        <extracomment>Rules › Forced actions are turns: help</extracomment>
        <translation>Una que ocupa un puesto también acaba el turno en curso y vacía la barra de su usuario. Entre rondas, le sigue el final de una ronda.</translation>
    </message>
    <message>
        <source>Forced actions pause durations</source>
        <extracomment>Rules: field</extracomment>
        <translation>Las acciones forzadas pausan duraciones</translation>
    </message>
    <message>
        <source>Nothing counts down at the end of a battle turn in which a forced action took a place.</source>
        <extracomment>Rules › Forced actions pause durations: help</extracomment>
        <translation>Nada se descuenta al final de un turno de combate en el que una acción forzada ocupó un puesto.</translation>
    </message>
    <message>
        <source>The confused hit one target</source>
        <extracomment>Rules: field</extracomment>
        <translation>Los confusos golpean a uno</translation>
    </message>
    <message>
        <source>Whatever its skill&apos;s targets are, a battler who takes no orders draws just one.</source>
        <extracomment>Rules › The confused hit one target: help</extracomment>
        <translation>Sean cuales sean los objetivos de su habilidad, un combatiente que no recibe órdenes sortea solo uno.</translation>
    </message>
    <message>
        <source>Heroes in the line</source>
        <extracomment>Rules: field</extracomment>
        <translation>Héroes en la fila</translation>
    </message>
    <message>
        <source>One who joins a full line waits in reserve, and steps in when another leaves. 0 is no limit.</source>
        <extracomment>Rules › Heroes in the line: help</extracomment>
        <translation>Quien se une a una fila llena espera en reserva, y entra cuando otro sale. 0 es sin límite.</translation>
    </message>
    <message>
        <source>Allies are countered and covered</source>
        <extracomment>Rules: field</extracomment>
        <translation>Contraataca y cubre ante aliados</translation>
    </message>
    <message>
        <source>Counters and covers also answer a skill from their own side, even one that heals.</source>
        <extracomment>Rules › Allies are countered and covered: help</extracomment>
        <translation>Los contraataques y las coberturas también responden a una habilidad del propio bando, aunque cure.</translation>
    </message>
    <message>
        <source>The reserve gains experience</source>
        <extracomment>Rules: field</extracomment>
        <translation>La reserva gana experiencia</translation>
    </message>
    <message>
        <source>Heroes in reserve gain it too, unless they have fallen.</source>
        <extracomment>Rules › The reserve gains experience: help</extracomment>
        <translation>Los héroes en reserva también la ganan, salvo que hayan caído.</translation>
    </message>
    <message>
        <source>While a submenu is open</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Con un submenú abierto</translation>
    </message>
    <message>
        <source>Battle log</source>
        <extracomment>Battle log: label</extracomment>
        <translation>Registro de combate</translation>
    </message>
    <message>
        <source>Tells each action and what it does, a line at a time.</source>
        <extracomment>Battle log: help</extracomment>
        <translation>Cuenta cada acción y lo que hace, línea a línea.</translation>
    </message>
    <message>
        <source>Cels</source>
        <extracomment>Cels: label</extracomment>
        <translation>Acetatos</translation>
    </message>
    <message>
        <source>Cells of a sheet, each placed in one frame.</source>
        <extracomment>Cels: help</extracomment>
        <translation>Celdas de una hoja, cada una colocada en un fotograma.</translation>
    </message>
    <message>
        <source>Show cels of {image}</source>
        <extracomment>Cels: sentence</extracomment>
        <translation>Mostrar acetatos de {image}</translation>
    </message>
    <message>
        <source>Sheet</source>
        <extracomment>Cels: field</extracomment>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>An image that has columns and rows.</source>
        <extracomment>Cels › Sheet: help</extracomment>
        <translation>Una imagen con columnas y filas.</translation>
    </message>
    <message>
        <source>Second sheet</source>
        <extracomment>Cels: field</extracomment>
        <translation>Segunda hoja</translation>
    </message>
    <message>
        <source>For cels that ask for it.</source>
        <extracomment>Cels › Second sheet: help</extracomment>
        <translation>Para los acetatos que la piden.</translation>
    </message>
    <message>
        <source>The point that the cels are placed from.</source>
        <extracomment>Cels › Anchor: help</extracomment>
        <translation>El punto desde el que se colocan los acetatos.</translation>
    </message>
    <message>
        <source>Frames of cels</source>
        <extracomment>Cels: field</extracomment>
        <translation>Fotogramas de acetatos</translation>
    </message>
    <message>
        <source>They share the effect&apos;s time equally.</source>
        <extracomment>Cels › Frames of cels: help</extracomment>
        <translation>Se reparten por igual el tiempo del efecto.</translation>
    </message>
    <message>
        <source>Mirrored on heroes</source>
        <extracomment>Cels: field</extracomment>
        <translation>Reflejado en los héroes</translation>
    </message>
    <message>
        <source>So that a blow comes from the other side.</source>
        <extracomment>Cels › Mirrored on heroes: help</extracomment>
        <translation>Para que el golpe llegue del otro lado.</translation>
    </message>
    <message>
        <source>cel</source>
        <extracomment>Cels › Cels: one entry</extracomment>
        <translation>acetato</translation>
    </message>
    <message>
        <source>Cel</source>
        <extracomment>Cel: label</extracomment>
        <translation>Acetato</translation>
    </message>
    <message>
        <source>Frame {frame} shows cell {cell}</source>
        <extracomment>Cel: sentence</extracomment>
        <translation>El fotograma {frame} muestra la celda {cell}</translation>
    </message>
    <message>
        <source>Frame</source>
        <extracomment>Cel: field</extracomment>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>The one frame that it is shown in, from 1.</source>
        <extracomment>Cel › Frame: help</extracomment>
        <translation>El único fotograma en que se muestra, desde 1.</translation>
    </message>
    <message>
        <source>From the anchor to the middle of the cell.</source>
        <extracomment>Cel › Across: help</extracomment>
        <translation>Del ancla al centro de la celda.</translation>
    </message>
    <message>
        <source>100 is the size of the cell itself.</source>
        <extracomment>Cel › Size: help</extracomment>
        <translation>100 es el tamaño de la propia celda.</translation>
    </message>
    <message>
        <source>Clockwise, about its middle.</source>
        <extracomment>Cel › Rotation: help</extracomment>
        <translation>En sentido horario, sobre su centro.</translation>
    </message>
    <message>
        <source>Left and right change places.</source>
        <extracomment>Cel › Mirrored: help</extracomment>
        <translation>Izquierda y derecha se intercambian.</translation>
    </message>
    <message>
        <source>Its light is added to what is behind it.</source>
        <extracomment>Cel › Glows: help</extracomment>
        <translation>Su luz se suma a lo que hay detrás.</translation>
    </message>
    <message>
        <source>From the second sheet</source>
        <extracomment>Cel: field</extracomment>
        <translation>De la segunda hoja</translation>
    </message>
    <message>
        <source>Off, it is cut from the first.</source>
        <extracomment>Cel › From the second sheet: help</extracomment>
        <translation>Si no, se recorta de la primera.</translation>
    </message>
    <message>
        <source>Tints the battler, and fades.</source>
        <extracomment>Tint: help</extracomment>
        <translation>Tiñe al combatiente, y se desvanece.</translation>
    </message>
    <message>
        <source>Tint {color}</source>
        <extracomment>Tint: sentence</extracomment>
        <translation>Teñir de {color}</translation>
    </message>
    <message>
        <source>A see-through colour is gentler.</source>
        <extracomment>Tint › Colour: help</extracomment>
        <translation>Un color translúcido es más suave.</translation>
    </message>
    <message>
        <source>Where Settings, a troop or a route plays it. 0 is the usual: 80% for music, and 100% for the rest.</source>
        <extracomment>Asset › Volume: help</extracomment>
        <translation>Donde lo reproducen Configuración, una tropa o una ruta. 0 es lo habitual: 80% para la música y 100% para lo demás.</translation>
    </message>
    <message>
        <source>Wherever it is played. Higher is also faster.</source>
        <extracomment>Asset › Pitch: help</extracomment>
        <translation>Dondequiera que suene. Más agudo es también más rápido.</translation>
    </message>
    <message>
        <source>Loops back to</source>
        <extracomment>Asset: field</extracomment>
        <translation>El bucle vuelve a</translation>
    </message>
    <message>
        <source>As music, it plays from its beginning once, and then repeats from here.</source>
        <extracomment>Asset › Loops back to: help</extracomment>
        <translation>Como música, suena una vez desde el principio y luego se repite desde aquí.</translation>
    </message>
    <message>
        <source>s</source>
        <extracomment>Asset › Loops back to: unit</extracomment>
        <translation>s</translation>
    </message>
    <message>
        <source>Loops at</source>
        <extracomment>Asset: field</extracomment>
        <translation>El bucle acaba en</translation>
    </message>
    <message>
        <source>Where it goes back. 0 is the end of the file.</source>
        <extracomment>Asset › Loops at: help</extracomment>
        <translation>Dónde vuelve atrás. 0 es el final del archivo.</translation>
    </message>
    <message>
        <source>Where heroes stand</source>
        <extracomment>Settings: field</extracomment>
        <translation>Dónde están los héroes</translation>
    </message>
    <message>
        <source>One for each place in the line. A longer line is arranged as usual.</source>
        <extracomment>Settings › Where heroes stand: help</extracomment>
        <translation>Uno por cada puesto de la fila. Una fila más larga se coloca como de costumbre.</translation>
    </message>
    <message>
        <source>spot</source>
        <extracomment>Settings › Where heroes stand: one entry</extracomment>
        <translation>sitio</translation>
    </message>
    <message>
        <source>Spot</source>
        <extracomment>Spot: label</extracomment>
        <translation>Sitio</translation>
    </message>
    <message>
        <source>{x} across and {y} down</source>
        <extracomment>Spot: sentence</extracomment>
        <translation>{x} a lo ancho y {y} hacia abajo</translation>
    </message>
    <message>
        <source>Where the hero&apos;s feet stand, from the left of the stage.</source>
        <extracomment>Spot › Across: help</extracomment>
        <translation>Dónde pisa el héroe, desde la izquierda del escenario.</translation>
    </message>
    <message>
        <source>Where the hero&apos;s feet stand, from the top of the stage.</source>
        <extracomment>Spot › Down: help</extracomment>
        <translation>Dónde pisa el héroe, desde lo alto del escenario.</translation>
    </message>
    <message>
        <source>Shrinks large battlers</source>
        <extracomment>Settings: field</extracomment>
        <translation>Encoge a los combatientes grandes</translation>
    </message>
    <message>
        <source>None is drawn taller than 60% of the stage, or wider than 80%.</source>
        <extracomment>Settings › Shrinks large battlers: help</extracomment>
        <translation>Ninguno se dibuja más alto que el 60% del escenario, ni más ancho que el 80%.</translation>
    </message>
    <message>
        <source>Equipment put on</source>
        <extracomment>Words: field</extracomment>
        <translation>Equipo puesto</translation>
    </message>
    <message>
        <source>Shown when a step equips a hero. Fills in {target} and {name}.</source>
        <extracomment>Words › Equipment put on: help</extracomment>
        <translation>Cuando un paso equipa a un héroe. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Equipment taken off</source>
        <extracomment>Words: field</extracomment>
        <translation>Equipo quitado</translation>
    </message>
    <message>
        <source>Shown when a step takes equipment off a hero. Fills in {target} and {name}.</source>
        <extracomment>Words › Equipment taken off: help</extracomment>
        <translation>Cuando un paso quita equipo a un héroe. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Class changes</source>
        <extracomment>Words: field</extracomment>
        <translation>Cambio de clase</translation>
    </message>
    <message>
        <source>Shown when a step changes a hero&apos;s class. Fills in {target} and {name}.</source>
        <extracomment>Words › Class changes: help</extracomment>
        <translation>Cuando un paso cambia la clase de un héroe. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Level changes</source>
        <extracomment>Words: field</extracomment>
        <translation>Cambio de nivel</translation>
    </message>
    <message>
        <source>Shown when a step changes a hero&apos;s level. Fills in {target} and {value}.</source>
        <extracomment>Words › Level changes: help</extracomment>
        <translation>Cuando un paso cambia el nivel de un héroe. Rellena {target} y {value}.</translation>
    </message>
    <message>
        <source>Skill forgotten</source>
        <extracomment>Words: field</extracomment>
        <translation>Habilidad olvidada</translation>
    </message>
    <message>
        <source>Shown when a hero loses a skill. Fills in {target} and {name}.</source>
        <extracomment>Words › Skill forgotten: help</extracomment>
        <translation>Cuando un héroe pierde una habilidad. Rellena {target} y {name}.</translation>
    </message>
    <message>
        <source>Players who choose this one are shown the translation.</source>
        <extracomment>Translation › Language: help</extracomment>
        <translation>A quienes elijan este se les muestra la traducción.</translation>
    </message>
    <message>
        <source>While the root menu is open</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Con el menú principal abierto</translation>
    </message>
    <message>
        <source>While no menu or message is open</source>
        <extracomment>Command menu › Shows: choice</extracomment>
        <translation>Sin menú ni mensaje abierto</translation>
    </message>
</context>
<context>
    <name>FindActions</name>
    <message>
        <source>Go to anything…</source>
        <translation>Ir a cualquier sitio…</translation>
    </message>
    <message>
        <source>Find and replace…</source>
        <translation>Buscar y reemplazar…</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Volver a %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Forward to %1</source>
        <translation>Avanzar a %1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Tag %1…</source>
        <translation>Etiquetar %1…</translation>
    </message>
    <message>
        <source>Unused records and assets…</source>
        <translation>Registros y recursos sin usar…</translation>
    </message>
</context>
<context>
    <name>FirstRecordPage</name>
    <message>
        <source>No %1 yet</source>
        <translation>Aún no hay %1</translation>
    </message>
</context>
<context>
    <name>FolderPrompts</name>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>These differ between your project and %1. Each stays as it is on both sides until you choose.</source>
        <translation>Estos difieren entre tu proyecto y %1. Cada uno sigue como está en ambos lados hasta que elijas.</translation>
    </message>
    <message>
        <source>Your edits are kept in the project, and are written to the folder as soon as it can take them.</source>
        <translation>Tus cambios se conservan en el proyecto y se escribirán en la carpeta en cuanto los admita.</translation>
    </message>
    <message>
        <source>%1 is up to date. Edits are written to it as you make them, and what a pull changes there is reloaded.</source>
        <translation>%1 está al día. Los cambios se escriben ahí al hacerlos, y lo que cambie un pull se recarga.</translation>
    </message>
    <message>
        <source>Choose which version to keep</source>
        <translation>Elige qué versión conservar</translation>
    </message>
    <message>
        <source>Linked folder</source>
        <translation>Carpeta vinculada</translation>
    </message>
    <message>
        <source>%1 more follow as you settle these.</source>
        <translation>Seguirán %1 más a medida que resuelvas estos.</translation>
    </message>
    <message>
        <source>Keep all of mine</source>
        <translation>Conservar todos los míos</translation>
    </message>
    <message>
        <source>Take all of theirs</source>
        <translation>Tomar todos los suyos</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>If you replace them, its records become this project&apos;s, and those that this project lacks are deleted. To choose record by record instead, link to the folder.</source>
        <translation>Si los reemplazas, sus registros pasan a ser los de este proyecto, y se eliminan los que este no tiene. Para elegir registro por registro, vincula la carpeta.</translation>
    </message>
    <message>
        <source>Replace the folder&apos;s records?</source>
        <translation>¿Reemplazar los registros de la carpeta?</translation>
    </message>
</context>
<context>
    <name>ForecastCard</name>
    <message>
        <source>Forecast</source>
        <translation>Pronóstico</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Who plays the heroes in the forecast.</source>
        <translation>Quién maneja a los héroes en el pronóstico.</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>bot %1</translation>
    </message>
    <message>
        <source>Pause the forecast</source>
        <translation>Pausar el pronóstico</translation>
    </message>
    <message>
        <source>Resume the forecast</source>
        <translation>Reanudar el pronóstico</translation>
    </message>
    <message>
        <source>While it is paused, no battles are played in the background.</source>
        <translation>Mientras está en pausa, no se juegan combates en segundo plano.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Loads a battle that was not won into the preview. Again gives the next.</source>
        <translation>Carga en la vista previa un combate que no se ganó. Otra pulsación da el siguiente.</translation>
    </message>
    <message>
        <source>Watch a loss</source>
        <translation>Ver una derrota</translation>
    </message>
    <message>
        <source>battles by their last turn · updates as you edit</source>
        <translation>combates por turno final · se actualiza al editar</translation>
    </message>
    <message>
        <source>Playing the first battles…</source>
        <translation>Jugando los primeros combates…</translation>
    </message>
    <message>
        <source>Add a troop, and its win rate shows here.</source>
        <translation>Añade una tropa y aquí verás su tasa de victorias.</translation>
    </message>
    <message>
        <source>battles by their last turn</source>
        <translation>combates por turno final</translation>
    </message>
</context>
<context>
    <name>FormationField</name>
    <message>
        <source>This troop fights on a field, so each enemy starts on its cell under Field, not where it stands here.</source>
        <translation>Esta tropa lucha en un tablero, así que cada enemigo empieza en su casilla de Tablero, no donde está aquí.</translation>
    </message>
</context>
<context>
    <name>FormationStage</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Drag an enemy here</source>
        <translation>Arrastra aquí un enemigo</translation>
    </message>
</context>
<context>
    <name>FormationTools</name>
    <message>
        <source>Snap to the others and to a grid. Hold Alt to move freely.</source>
        <translation>Se ajusta a los demás y a una cuadrícula. Mantén Alt para mover libremente.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>En fila</translation>
    </message>
    <message>
        <source>Level with the first that was selected</source>
        <translation>A la altura del primero seleccionado</translation>
    </message>
    <message>
        <source>In a column</source>
        <translation>En columna</translation>
    </message>
    <message>
        <source>In line with the first that was selected</source>
        <translation>En línea con el primero seleccionado</translation>
    </message>
    <message>
        <source>Spread across</source>
        <translation>Repartir a lo ancho</translation>
    </message>
    <message>
        <source>Even gaps from left to right</source>
        <translation>Huecos iguales de izquierda a derecha</translation>
    </message>
    <message>
        <source>Spread down</source>
        <translation>Repartir a lo alto</translation>
    </message>
    <message>
        <source>Even gaps from back to front</source>
        <translation>Huecos iguales de atrás adelante</translation>
    </message>
    <message>
        <source>Face the other way (F)</source>
        <translation>Mirar al otro lado (F)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>A hidden enemy is out of the fight until a step reveals it (H)</source>
        <translation>Un enemigo oculto no lucha hasta que un paso lo revela (H)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Take off the stage (Del)</source>
        <translation>Quitar del escenario (Supr)</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Selección: %1</translation>
    </message>
    <message>
        <source>Shift adds more</source>
        <translation>Mayús añade más</translation>
    </message>
</context>
<context>
    <name>FormulaColumnPrompt</name>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>It is worked out for each row, and changes nothing in the project.</source>
        <translation>Se calcula para cada fila y no cambia nada en el proyecto.</translation>
    </message>
    <message>
        <source>Formula column</source>
        <translation>Columna de fórmula</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>It can use + - * / ( ), min, max, round and: %1</source>
        <translation>Puede usar + - * / ( ), min, max, round y: %1</translation>
    </message>
    <message>
        <source>This kind of record has no numbers to use.</source>
        <translation>Este tipo de registro no tiene números que usar.</translation>
    </message>
</context>
<context>
    <name>FrameRuler</name>
    <message>
        <source>Playhead, at frame %1</source>
        <translation>Cabezal, en el fotograma %1</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
</context>
<context>
    <name>GameLinkPrompt</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Keep the project&apos;s values</source>
        <translation>Conservar los del proyecto</translation>
    </message>
    <message>
        <source>Keep the game&apos;s values</source>
        <translation>Conservar los del juego</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Otra carpeta…</translation>
    </message>
</context>
<context>
    <name>GoToPrompt</name>
    <message>
        <source>A record, a field, a command or any text, such as “wolf money”</source>
        <translation>Un registro, campo, comando o texto, como «lobo dinero»</translation>
    </message>
    <message>
        <source>Nothing matches. Try part of a name, a tag, a field&apos;s label or a line of dialogue.</source>
        <translation>No hay coincidencias. Prueba con parte de un nombre, una etiqueta, un campo o una línea de diálogo.</translation>
    </message>
</context>
<context>
    <name>HelpSheets</name>
    <message>
        <source>1. Enemies</source>
        <translation>1. Enemigos</translation>
    </message>
    <message>
        <source>Press + New, name it, and click its picture to choose a sprite. The card above its stats says how many hits it will last.</source>
        <translation>Pulsa + Crear, ponle nombre y haz clic en su imagen para elegir un sprite. La tarjeta sobre sus atributos dice cuántos golpes aguanta.</translation>
    </message>
    <message>
        <source>2. AI and Phases</source>
        <translation>2. IA y Fases</translation>
    </message>
    <message>
        <source>Add a rule, and pick a skill or type a new one&apos;s name. A phase gives it other rules once its life is low.</source>
        <translation>Añade una regla y elige una habilidad o escribe el nombre de una nueva. Una fase le da otras reglas cuando le queda poca vida.</translation>
    </message>
    <message>
        <source>3. Skills</source>
        <translation>3. Habilidades</translation>
    </message>
    <message>
        <source>A skill is a list of steps: damage, add a state, play an animation. The preview performs it as you edit.</source>
        <translation>Una habilidad es una lista de pasos: dañar, añadir un estado, mostrar una animación. La vista previa la ejecuta mientras editas.</translation>
    </message>
    <message>
        <source>4. New troop with it</source>
        <translation>4. Crear tropa con él</translation>
    </message>
    <message>
        <source>That button, under the enemy&apos;s name, makes the fight. Choose its background, and drag in more enemies.</source>
        <translation>Ese botón, bajo el nombre del enemigo, crea el combate. Elige su fondo y arrastra más enemigos.</translation>
    </message>
    <message>
        <source>5. The preview</source>
        <translation>5. La vista previa</translation>
    </message>
    <message>
        <source>Click the stage to fight, or press Auto. The forecast says how often the party wins.</source>
        <translation>Haz clic en el escenario para luchar o pulsa Auto. El pronóstico dice cuántas veces gana el grupo.</translation>
    </message>
    <message>
        <source>6. Export page</source>
        <translation>6. Exportar página</translation>
    </message>
    <message>
        <source>Writes one file that a tester plays in a browser. Export pack is for your game. Every change is already saved, and Ctrl+Z takes it back.</source>
        <translation>Crea un archivo que un probador juega en el navegador. Exportar paquete es para tu juego. Cada cambio ya está guardado, y Ctrl+Z lo deshace.</translation>
    </message>
    <message>
        <source>Your first fight</source>
        <translation>Tu primer combate</translation>
    </message>
    <message>
        <source>a is the user and b the target.</source>
        <translation>a es el usuario y b el objetivo.</translation>
    </message>
    <message>
        <source>A pool as it stands, and when it is full.</source>
        <translation>Un medidor tal como está, y cuando está lleno.</translation>
    </message>
    <message>
        <source>Never less than 1.</source>
        <translation>Nunca menos de 1.</translation>
    </message>
    <message>
        <source>80 if the test holds, and otherwise 40.</source>
        <translation>80 si se cumple la prueba; si no, 40.</translation>
    </message>
    <message>
        <source>A test, for a condition.</source>
        <translation>Una prueba, para una condición.</translation>
    </message>
    <message>
        <source>A plain number is a formula too. In any formula, Ctrl+Space lists every word that it may use, with its meaning.</source>
        <translation>Un número solo también es una fórmula. En cualquier fórmula, Ctrl+Espacio lista las palabras que admite, con su significado.</translation>
    </message>
    <message>
        <source>Writing formulas</source>
        <translation>Cómo escribir fórmulas</translation>
    </message>
    <message>
        <source>Tab, Space</source>
        <translation>Tab, Espacio</translation>
    </message>
    <message>
        <source>Go to the next control; press it.</source>
        <translation>Ir al siguiente control; pulsarlo.</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Arriba, Abajo</translation>
    </message>
    <message>
        <source>Step a number. Shift is ten times as fast.</source>
        <translation>Subir o bajar un número. Con Mayús, de diez en diez.</translation>
    </message>
    <message>
        <source>Bring back what a field held, or close a picker.</source>
        <translation>Recuperar lo que tenía un campo o cerrar un selector.</translation>
    </message>
    <message>
        <source>List the words that a formula may use.</source>
        <translation>Listar las palabras que admite una fórmula.</translation>
    </message>
    <message>
        <source>Ctrl+click, Shift+click</source>
        <translation>Ctrl+clic, Mayús+clic</translation>
    </message>
    <message>
        <source>In the list: select several records, to duplicate, tag, move or delete.</source>
        <translation>En la lista: seleccionar varios registros para duplicar, etiquetar, mover o eliminar.</translation>
    </message>
    <message>
        <source>Move the records, or the step that has the focus.</source>
        <translation>Mover los registros o el paso que tiene el foco.</translation>
    </message>
    <message>
        <source>On a step&apos;s grip: copy, cut, paste below, duplicate.</source>
        <translation>En el asa de un paso: copiar, cortar, pegar debajo, duplicar.</translation>
    </message>
    <message>
        <source>Tune the number that has the focus to a win rate.</source>
        <translation>Afinar el número enfocado para una tasa de victorias.</translation>
    </message>
    <message>
        <source>On a troop&apos;s stage: flip, hide, take off.</source>
        <translation>En el escenario de una tropa: voltear, ocultar, quitar.</translation>
    </message>
    <message>
        <source>In the table: fill down. Typing ×1.1 or +5 changes the selection.</source>
        <translation>En la tabla: rellenar hacia abajo. Escribir ×1.1 o +5 cambia la selección.</translation>
    </message>
    <message>
        <source>Play the preview with the keys; go to its timeline.</source>
        <translation>Jugar la vista previa con el teclado; ir a su línea de tiempo.</translation>
    </message>
    <message>
        <source>The menus show their own keys, and Ctrl+K finds any command. These are the others.</source>
        <translation>Los menús muestran sus teclas, y Ctrl+K encuentra cualquier comando. Estas son las demás.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
</context>
<context>
    <name>HeroBadge</name>
    <message>
        <source>Lv %1</source>
        <translation>Nv %1</translation>
    </message>
</context>
<context>
    <name>HeroMenuLine</name>
    <message>
        <source>Make the line something else for one hero</source>
        <translation>Hacer que la línea sea otra cosa para un héroe</translation>
    </message>
    <message>
        <source>+ hero</source>
        <translation>+ héroe</translation>
    </message>
</context>
<context>
    <name>HeroStatTable</name>
    <message>
        <source>Own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Bare</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>HitCard</name>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>uses</source>
        <translation>usa</translation>
    </message>
    <message>
        <source>uses it</source>
        <translation>la usa</translation>
    </message>
    <message>
        <source>uses it on</source>
        <translation>la usa en</translation>
    </message>
    <message>
        <source>Skill or item</source>
        <translation>Habilidad u objeto</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The heroes&apos; level</source>
        <translation>El nivel de los héroes</translation>
    </message>
    <message>
        <source>own level</source>
        <translation>su nivel</translation>
    </message>
    <message>
        <source>healing</source>
        <translation>curación</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>daño</translation>
    </message>
</context>
<context>
    <name>IconField</name>
    <message>
        <source>Icon&apos;s cell</source>
        <translation>Celda del icono</translation>
    </message>
</context>
<context>
    <name>ImportPrompts</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>The game&apos;s own files are only read.</source>
        <translation>Los archivos del juego solo se leen.</translation>
    </message>
    <message>
        <source>Importing the game</source>
        <translation>Importando el juego</translation>
    </message>
    <message>
        <source>The game is imported</source>
        <translation>El juego se ha importado</translation>
    </message>
</context>
<context>
    <name>ItemGrip</name>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Paste below</source>
        <translation>Pegar debajo</translation>
    </message>
    <message>
        <source>Change to…</source>
        <translation>Cambiar a…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Drag to reorder, or click for more</source>
        <translation>Arrastra para reordenar o haz clic para ver más</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>%1% done</source>
        <translation>%1% hecho</translation>
    </message>
</context>
<context>
    <name>LadderRow</name>
    <message>
        <source>Watch the expert</source>
        <translation>Ver al experto</translation>
    </message>
    <message>
        <source>Loads one of the expert&apos;s wins into the preview. Again gives the next.</source>
        <translation>Carga en la vista previa una victoria del experto. Otra pulsación da la siguiente.</translation>
    </message>
</context>
<context>
    <name>LanguagePage</name>
    <message>
        <source>All: %1</source>
        <translation>Todos: %1</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Faltan: %1</translation>
    </message>
    <message>
        <source>Outdated: %1</source>
        <translation>Desfasados: %1</translation>
    </message>
    <message>
        <source>Filter texts</source>
        <translation>Filtrar textos</translation>
    </message>
    <message>
        <source>For a translator&apos;s tools, such as Qt Linguist</source>
        <translation>Para herramientas de traducción, como Qt Linguist</translation>
    </message>
    <message>
        <source>Export XLIFF…</source>
        <translation>Exportar XLIFF…</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>Para una hoja de cálculo</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Nothing was imported, because of these faults:
%1</source>
        <translation>No se importó nada, por estos fallos:
%1</translation>
    </message>
    <message>
        <source>Import the rest</source>
        <translation>Importar el resto</translation>
    </message>
    <message>
        <source>The stage&apos;s own words come model-translated, and are shown in grey. Type over one to correct it.</source>
        <translation>Los términos del escenario vienen traducidos por un modelo y se muestran en gris. Escribe encima de uno para corregirlo.</translation>
    </message>
    <message>
        <source>No text matches.</source>
        <translation>Ningún texto coincide.</translation>
    </message>
</context>
<context>
    <name>LayerRow</name>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>scrolls</source>
        <translation>se desplaza</translation>
    </message>
    <message>
        <source>parallax %1%</source>
        <translation>paralaje %1%</translation>
    </message>
    <message>
        <source>opacity %1%</source>
        <translation>opacidad %1%</translation>
    </message>
    <message>
        <source>Whether it is drawn over the battlers.</source>
        <translation>Si se dibuja sobre los combatientes.</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Detrás</translation>
    </message>
</context>
<context>
    <name>LayerStack</name>
    <message>
        <source>The background</source>
        <translation>El fondo</translation>
    </message>
    <message>
        <source>Nearest first. Drag to reorder.</source>
        <translation>La más cercana, primero. Arrastra para reordenar.</translation>
    </message>
    <message>
        <source>Start with a gradient for the sky.</source>
        <translation>Empieza con un degradado para el cielo.</translation>
    </message>
</context>
<context>
    <name>LearningRow</name>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
</context>
<context>
    <name>LearningsCard</name>
    <message>
        <source>Skills by level</source>
        <translation>Habilidades por nivel</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <translation>Nv %1</translation>
    </message>
</context>
<context>
    <name>LineField</name>
    <message>
        <source>Choose one that is in use</source>
        <translation>Elegir uno que ya se use</translation>
    </message>
</context>
<context>
    <name>LinkField</name>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
</context>
<context>
    <name>LinkPicker</name>
    <message>
        <source>There is no %1 to choose yet.</source>
        <translation>Aún no hay nada que elegir (%1).</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>Nothing matches. Enter makes it.</source>
        <translation>No hay coincidencias. Intro lo crea.</translation>
    </message>
    <message>
        <source>Import %1…</source>
        <translation>Importar %1…</translation>
    </message>
    <message>
        <source>+ New %1 “%2”</source>
        <translation>+ Crear %1 «%2»</translation>
    </message>
    <message>
        <source>+ New %1</source>
        <translation>+ Crear %1</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
</context>
<context>
    <name>ListField</name>
    <message>
        <source>No %1 yet.</source>
        <translation>Aún no hay %1.</translation>
    </message>
    <message>
        <source>+ Add %1</source>
        <translation>+ Añadir %1</translation>
    </message>
</context>
<context>
    <name>ListItem</name>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>MapEntry</name>
    <message>
        <source>Inherit %1 again</source>
        <translation>Volver a heredar %1</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Vaciar %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Fijar %1</translation>
    </message>
    <message>
        <source>+ Set</source>
        <translation>+ Fijar</translation>
    </message>
</context>
<context>
    <name>MatchupCard</name>
    <message>
        <source>Plain attack and strongest skill, with no misses or criticals.</source>
        <translation>Ataque básico y habilidad más fuerte, sin fallos ni críticos.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Hits to kill it</source>
        <translation>Golpes para matarlo</translation>
    </message>
    <message>
        <source>Hits to die</source>
        <translation>Golpes para morir</translation>
    </message>
</context>
<context>
    <name>MenuBranchRow</name>
    <message>
        <source>Fold %1</source>
        <translation>Plegar %1</translation>
    </message>
    <message>
        <source>Unfold %1</source>
        <translation>Desplegar %1</translation>
    </message>
    <message>
        <source>Cost of %1</source>
        <translation>Coste de %1</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>The project has been closed.</source>
        <extracomment>app/document/document.cpp</extracomment>
        <translation>El proyecto se ha cerrado.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <extracomment>app/document/document.cpp</extracomment>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <extracomment>app/document/document.cpp</extracomment>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>There is no such kind of record.</source>
        <extracomment>app/document/edit_outcome.cpp</extracomment>
        <translation>No existe ese tipo de registro.</translation>
    </message>
    <message>
        <source>Its file is missing. Import it again.</source>
        <extracomment>app/editor/core/asset_problems.cpp</extracomment>
        <translation>Falta su archivo. Vuelve a importarlo.</translation>
    </message>
    <message>
        <source>What was copied is incomplete.</source>
        <extracomment>app/editor/reuse/copied_content.cpp</extracomment>
        <translation>Lo copiado está incompleto.</translation>
    </message>
    <message>
        <source>“%1” is not a number of this table.</source>
        <extracomment>app/editor/table/column_formula.cpp</extracomment>
        <translation>«%1» no es un número de esta tabla.</translation>
    </message>
    <message>
        <source>A table&apos;s formula reads only its own row.</source>
        <extracomment>app/editor/table/column_formula.cpp</extracomment>
        <translation>La fórmula de una tabla solo lee su propia fila.</translation>
    </message>
    <message>
        <source>Type a formula.</source>
        <extracomment>app/editor/table/column_formula.cpp</extracomment>
        <translation>Escribe una fórmula.</translation>
    </message>
    <message>
        <source>%1 is the open project. Choose another name.</source>
        <extracomment>app/editor/table/csv_commands.cpp</extracomment>
        <translation>%1 es el proyecto abierto. Elige otro nombre.</translation>
    </message>
    <message>
        <source>the export was stopped</source>
        <extracomment>app/exchange/export/export_assets.cpp</extracomment>
        <translation>la exportación se detuvo</translation>
    </message>
    <message>
        <source>%1 is the file being exported. Give the pack another name.</source>
        <extracomment>app/exchange/export/export_pack.cpp</extracomment>
        <translation>%1 es el archivo que se exporta. Dale otro nombre al paquete.</translation>
    </message>
    <message>
        <source>a pack</source>
        <extracomment>app/exchange/export/export_pack.cpp</extracomment>
        <translation>un paquete</translation>
    </message>
    <message>
        <source>The web runtime is of another version. Install Battlewright again.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>El motor web es de otra versión. Vuelve a instalar Battlewright.</translation>
    </message>
    <message>
        <source>A page holds at most %1 MB of art and sound. Export a pack instead.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>Una página admite como mucho %1 MB de arte y sonido. Exporta un paquete en su lugar.</translation>
    </message>
    <message>
        <source>A page needs a troop to fight. Add one.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>Una página necesita una tropa que combatir. Añade una.</translation>
    </message>
    <message>
        <source>The page does not carry “%1”, so it shows Inter where that is not installed. Give Settings a font file to carry one.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>La página no incluye «%1», así que muestra Inter donde no esté instalada. Indica un archivo de fuente en Configuración para incluirla.</translation>
    </message>
    <message>
        <source>A page needs the web runtime, and %1 is missing. It is built only where emcc is found: install emscripten, run CMake again, and build everything. Packs need none of this.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>Una página necesita el motor web, y falta %1. Solo se compila si se encuentra emcc: instala emscripten, vuelve a ejecutar CMake y compílalo todo. Los paquetes no necesitan nada de esto.</translation>
    </message>
    <message>
        <source>%1 is the file being exported. Give the page another name.</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>%1 es el archivo que se exporta. Dale otro nombre a la página.</translation>
    </message>
    <message>
        <source>an exported page</source>
        <extracomment>app/exchange/export/export_page.cpp</extracomment>
        <translation>una página exportada</translation>
    </message>
    <message>
        <source>put in another order</source>
        <extracomment>app/exchange/project_differences.cpp</extracomment>
        <translation>en otro orden</translation>
    </message>
    <message>
        <source>%1 exists and is not a replay. Give the replay another name.</source>
        <extracomment>app/exchange/replay_files.cpp</extracomment>
        <translation>%1 existe y no es una repetición. Dale otro nombre a la repetición.</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Troop</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Tropa</translation>
    </message>
    <message>
        <source>Plugins are on, so the game&apos;s own numbers may differ</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Hay plugins activos, así que los números del juego pueden diferir</translation>
    </message>
    <message>
        <source>Script calls are kept as text, and not run</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Las llamadas a scripts se conservan como texto y no se ejecutan</translation>
    </message>
    <message>
        <source>Plugin commands are kept as text, and not run</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Los comandos de plugin se conservan como texto y no se ejecutan</translation>
    </message>
    <message>
        <source>Formulas that cannot be run in full are kept as text</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Las fórmulas que no pueden ejecutarse enteras se conservan como texto</translation>
    </message>
    <message>
        <source>Formulas that always give 0, as they do in RPG Maker</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Fórmulas que siempre dan 0, como en RPG Maker</translation>
    </message>
    <message>
        <source>Ids that lead nowhere are passed over, as they are in RPG Maker</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Los ID que no llevan a nada se omiten, como en RPG Maker</translation>
    </message>
    <message>
        <source>Text where a number belongs counts as 0</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>El texto donde va un número cuenta como 0</translation>
    </message>
    <message>
        <source>Note tags are kept as text, and do nothing</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Las etiquetas de notas se conservan como texto y no hacen nada</translation>
    </message>
    <message>
        <source>Event commands with no counterpart are kept as text</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Los comandos de evento sin equivalente se conservan como texto</translation>
    </message>
    <message>
        <source>Traits and effects with no exact counterpart are kept as text</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Los rasgos y efectos sin equivalente exacto se conservan como texto</translation>
    </message>
    <message>
        <source>Formulas read variables that start at 0 here, since maps are not imported</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Las fórmulas leen variables que aquí empiezan en 0, pues los mapas no se importan</translation>
    </message>
    <message>
        <source>Troops with no enemies are left out</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Las tropas sin enemigos se omiten</translation>
    </message>
    <message>
        <source>Pictures, sounds and effects have stand-ins</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Imágenes, sonidos y efectos tienen sustitutos provisionales</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>La importación se detuvo.</translation>
    </message>
    <message>
        <source>Missing or unreadable files</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Archivos que faltan o no se pueden leer</translation>
    </message>
    <message>
        <source>Encrypted files</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Archivos cifrados</translation>
    </message>
    <message>
        <source>Effekseer effects</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Efectos de Effekseer</translation>
    </message>
    <message>
        <source>The note names them.</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>La nota los nombra.</translation>
    </message>
    <message>
        <source>“%1” could not be imported.</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>No se pudo importar «%1».</translation>
    </message>
    <message>
        <source>Items</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>%1 is a file. Give the game&apos;s folder.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 es un archivo. Indica la carpeta del juego.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 is in the binary format of RPG Maker %2. Only MV and MZ games can be imported.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 está en el formato binario de RPG Maker %2. Solo se pueden importar juegos de MV y MZ.</translation>
    </message>
    <message>
        <source>%1 is not an RPG Maker MV or MZ game: it has no System.json, data/System.json or www/data/System.json.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 no es un juego de RPG Maker MV ni MZ: no tiene System.json, data/System.json ni www/data/System.json.</translation>
    </message>
    <message>
        <source>%1 has too many rows: a project may hold at most %2 records of a kind.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 tiene demasiadas filas: un proyecto admite como mucho %2 registros de un tipo.</translation>
    </message>
    <message>
        <source>%1 is broken.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 está estropeado.</translation>
    </message>
    <message>
        <source>%1 is broken: it should hold a list of rows, in [ ].</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 está estropeado: debería contener una lista de filas, entre [ ].</translation>
    </message>
    <message>
        <source>%1 is broken: row %2 should be an object, in { }.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 está estropeado: la fila %2 debería ser un objeto, entre { }.</translation>
    </message>
    <message>
        <source>%1 is broken: row %2 has no list “%3”.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 está estropeado: la fila %2 no tiene la lista «%3».</translation>
    </message>
    <message>
        <source>js/plugins.js could not be read, so any plugin may be on</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>No se pudo leer js/plugins.js, así que cualquier plugin puede estar activo</translation>
    </message>
    <message>
        <source>%1 is not RPG Maker&apos;s: it lists no elements or no party.</source>
        <extracomment>app/exchange/rpgmaker/game.cpp</extracomment>
        <translation>%1 no es de RPG Maker: no lista elementos o no lista grupo.</translation>
    </message>
    <message>
        <source>%1 is inside the game, which an import never writes to. Choose another folder.</source>
        <extracomment>app/exchange/rpgmaker/import.cpp</extracomment>
        <translation>%1 está dentro del juego, donde una importación nunca escribe. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <extracomment>app/exchange/sheet/arithmetic.cpp</extracomment>
        <translation>No se puede dividir entre 0.</translation>
    </message>
    <message>
        <source>That would make it %1.</source>
        <extracomment>app/exchange/sheet/arithmetic.cpp</extracomment>
        <translation>Eso lo dejaría en %1.</translation>
    </message>
    <message>
        <source>Its formula has several parts, so it has to be changed by hand.</source>
        <extracomment>app/exchange/sheet/arithmetic.cpp</extracomment>
        <translation>Su fórmula tiene varias partes, así que hay que cambiarla a mano.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3, since this is not a percentage. Write one of those.</source>
        <extracomment>app/exchange/sheet/cells.cpp</extracomment>
        <translation>«%1» podría ser %2 o %3, pues esto no es un porcentaje. Escribe uno de los dos.</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <extracomment>app/exchange/sheet/cells.cpp</extracomment>
        <translation>Escribe un número.</translation>
    </message>
    <message>
        <source>Several %1 are named “%2”. Give the key of one: %3.</source>
        <extracomment>app/exchange/sheet/cells.cpp</extracomment>
        <translation>Hay más de un «%2» en %1. Indica la clave de uno: %3.</translation>
    </message>
    <message>
        <source>Row %1, column %2: A quote opens here and never closes.</source>
        <extracomment>app/exchange/sheet/csv.cpp</extracomment>
        <translation>Fila %1, columna %2: aquí se abren unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>“%1” is also in row %2. Keep one of the two.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>«%1» está también en la fila %2. Conserva una de las dos.</translation>
    </message>
    <message>
        <source>“%1” is taken for a row of totals, and passed over.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>«%1» se toma por una fila de totales y se omite.</translation>
    </message>
    <message>
        <source>“%1” is past the last column. Put quotes around a cell that holds the separator.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>«%1» está más allá de la última columna. Pon entre comillas las celdas que contengan el separador.</translation>
    </message>
    <message>
        <source>The row has “%1”, but neither a key nor a name. Give it one, or delete the row.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>La fila tiene «%1», pero ni clave ni nombre. Dale uno o elimina la fila.</translation>
    </message>
    <message>
        <source>A spreadsheet may have made this of the key “%1”. If so, put the key back, in a cell formatted as text. If it is a new record, add a row for that key too.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>Una hoja de cálculo pudo convertir en esto la clave «%1». Si es así, repón la clave en una celda con formato de texto. Si es un registro nuevo, añade también una fila para esa clave.</translation>
    </message>
    <message>
        <source>Several records have this name. Give the row a key: %1.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>Varios registros tienen este nombre. Dale una clave a la fila: %1.</translation>
    </message>
    <message>
        <source>The variant keeps this value, though its base&apos;s changes. To have it follow its base, leave the cell empty.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>La variante conserva este valor aunque cambie el de su base. Para que siga a su base, deja la celda vacía.</translation>
    </message>
    <message>
        <source>“%1” is taken for a spreadsheet&apos;s way of writing “%2”, which is kept.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>«%1» se toma por la forma en que una hoja de cálculo escribe «%2», que se conserva.</translation>
    </message>
    <message>
        <source>%1 is not text in UTF-8. In the spreadsheet, save it as “CSV UTF-8”.</source>
        <extracomment>app/exchange/sheet/csv_import.cpp</extracomment>
        <translation>%1 no es texto en UTF-8. En la hoja de cálculo, guárdalo como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>It has too many rows: a project may hold at most %1 records of a kind.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>Tiene demasiadas filas: un proyecto admite como mucho %1 registros de un tipo.</translation>
    </message>
    <message>
        <source>It has too many cells: the most is %1 in a row, and %2 in all.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>Tiene demasiadas celdas: el máximo es %1 por fila y %2 en total.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>It is passed over.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>Se omite.</translation>
    </message>
    <message>
        <source>Row %1: A header may have at most %2 columns.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>Fila %1: un encabezado admite como mucho %2 columnas.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It has no header. One of its first %1 rows must name the columns, with “key” or “name” among them.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>No tiene encabezado. Una de sus primeras %1 filas debe nombrar las columnas, con «key» o «name» entre ellas.</translation>
    </message>
    <message>
        <source>“%1” could be %2. Write one of those.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>«%1» podría ser %2. Escribe uno de ellos.</translation>
    </message>
    <message>
        <source>“%1” is not a column of %2.</source>
        <extracomment>app/exchange/sheet/header.cpp</extracomment>
        <translation>«%1» no es una columna de %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <extracomment>app/exchange/sheet/numbers.cpp</extracomment>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it without a thousands separator.</source>
        <extracomment>app/exchange/sheet/numbers.cpp</extracomment>
        <translation>«%1» podría ser %2 o %3. Escríbelo sin separador de miles.</translation>
    </message>
    <message>
        <source>It has no step that damages or heals. Add one on its page first.</source>
        <extracomment>app/exchange/sheet/sheet.cpp</extracomment>
        <translation>No tiene ningún paso que dañe o cure. Añade antes uno en su página.</translation>
    </message>
    <message>
        <source>The project has no such text. It may have been deleted, or its record renamed.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>El proyecto no tiene ese texto. Puede que se eliminara o que se renombrara su registro.</translation>
    </message>
    <message>
        <source>Its source is outdated: it was “%1”, and is now “%2”.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>Su original está desfasado: era «%1» y ahora es «%2».</translation>
    </message>
    <message>
        <source>The project&apos;s newer translation stays.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>Se conserva la traducción más reciente del proyecto.</translation>
    </message>
    <message>
        <source>The translation is marked as outdated.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>La traducción se marca como desfasada.</translation>
    </message>
    <message>
        <source>The file has two different translations of it.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>El archivo tiene dos traducciones distintas de él.</translation>
    </message>
    <message>
        <source>Right-to-left text is not supported: lines start at the left, and one with colours or icons comes out in the wrong order.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>No se admite texto de derecha a izquierda: las líneas empiezan a la izquierda, y una con colores o iconos sale en orden incorrecto.</translation>
    </message>
    <message>
        <source>“%1”, which has no id</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>«%1», que no tiene id</translation>
    </message>
    <message>
        <source>“%1” is no language code. Write one such as pl or pt-BR.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>«%1» no es un código de idioma. Escribe uno como pl o pt-BR.</translation>
    </message>
    <message>
        <source>The project is written in “%1”. If it is not, change its first language in Settings.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>El proyecto está escrito en «%1». Si no es así, cambia su primer idioma en Configuración.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>%1 holds translations that the project lacks. Import it first, or add --force.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>%1 contiene traducciones que el proyecto no tiene. Impórtalo antes o añade --force.</translation>
    </message>
    <message>
        <source>%1 exists, and is no file of strings. Add --force to replace it.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>%1 existe y no es un archivo de textos. Añade --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>It does not say what language it is in. Give --language.</source>
        <extracomment>app/exchange/strings/strings.cpp</extracomment>
        <translation>No dice en qué idioma está. Indica --language.</translation>
    </message>
    <message>
        <source>No row names the columns “id” and “translation”. Keep the header that the export wrote.</source>
        <extracomment>app/exchange/strings/strings_csv.cpp</extracomment>
        <translation>Ninguna fila nombra las columnas «id» y «translation». Conserva el encabezado que escribió la exportación.</translation>
    </message>
    <message>
        <source>It holds both %1 and %2. Save each language in a file of its own.</source>
        <extracomment>app/exchange/strings/strings_csv.cpp</extracomment>
        <translation>Contiene tanto %1 como %2. Guarda cada idioma en su propio archivo.</translation>
    </message>
    <message>
        <source>It is not XLIFF 1.2. Have the translator&apos;s tool save it in that version.</source>
        <extracomment>app/exchange/strings/xliff.cpp</extracomment>
        <translation>No es XLIFF 1.2. Haz que la herramienta de traducción lo guarde en esa versión.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>app/exchange/strings/xliff.cpp</extracomment>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>An asset&apos;s file has just gone missing.</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>El archivo de un recurso acaba de desaparecer.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>%1 is a file. The text form is a folder.</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>%1 es un archivo. El formato de texto es una carpeta.</translation>
    </message>
    <message>
        <source>%1 is not a project in the text form, and already has JSON files in “%2”. Choose a new or an empty folder.</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>%1 no es un proyecto en formato de texto, y ya tiene archivos JSON en «%2». Elige una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>The folder needs a name.</source>
        <extracomment>app/exchange/text/dump.cpp</extracomment>
        <translation>La carpeta necesita un nombre.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>%1 no es una carpeta.</translation>
    </message>
    <message>
        <source>%1 is not a project in the text form: it has no battlewright.json.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>%1 no es un proyecto en formato de texto: no tiene battlewright.json.</translation>
    </message>
    <message>
        <source>“%1” holds JSON files, but is not named for a kind of record.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>«%1» contiene archivos JSON, pero no se llama como un tipo de registro.</translation>
    </message>
    <message>
        <source>%1 could not be read: Permission denied.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>No se pudo leer %1: permiso denegado.</translation>
    </message>
    <message>
        <source>%1 could not be read: it is a link to a folder that is not there.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>No se pudo leer %1: es un enlace a una carpeta que no existe.</translation>
    </message>
    <message>
        <source>%1 has too many files: a project may hold at most %2 records of a kind.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>%1 tiene demasiados archivos: un proyecto admite como mucho %2 registros de un tipo.</translation>
    </message>
    <message>
        <source>%1 changed while the folder was being read. Try again.</source>
        <extracomment>app/exchange/text/folder_index.cpp</extracomment>
        <translation>%1 cambió mientras se leía la carpeta. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Some records have changed on both sides.</source>
        <extracomment>app/exchange/text/folder_sync.cpp</extracomment>
        <translation>Algunos registros han cambiado en ambos lados.</translation>
    </message>
    <message>
        <source>The %1 have been reordered on both sides.</source>
        <extracomment>app/exchange/text/folder_sync.cpp</extracomment>
        <translation>El orden de %1 ha cambiado en ambos lados.</translation>
    </message>
    <message>
        <source>%1 belongs to no record, and would be lost. Move it or rename it.</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>%1 no pertenece a ningún registro y se perdería. Muévelo o renómbralo.</translation>
    </message>
    <message>
        <source>it is a link into a folder that is not there</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>es un enlace a una carpeta que no existe</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>a file is in the place of its folder</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>hay un archivo en el lugar de su carpeta</translation>
    </message>
    <message>
        <source>%1 was not made here, and would change files outside the folder. Delete it.</source>
        <extracomment>app/exchange/text/folder_write.cpp</extracomment>
        <translation>%1 no se creó aquí y cambiaría archivos de fuera de la carpeta. Elimínalo.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>It should hold one JSON object, in { }.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>Debería contener un objeto JSON, entre { }.</translation>
    </message>
    <message>
        <source>A merge has left a conflict marker here. Keep one side, and delete the lines of &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>Una fusión ha dejado aquí una marca de conflicto. Conserva un lado y borra las líneas de &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= y &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</translation>
    </message>
    <message>
        <source>It differs from the file&apos;s name. Remove it, or rename the file.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>Difiere del nombre del archivo. Quítala o renombra el archivo.</translation>
    </message>
    <message>
        <source>It should be a number, without quotes.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>Debería ser un número, sin comillas.</translation>
    </message>
    <message>
        <source>%1: The file&apos;s name is the record&apos;s key.</source>
        <extracomment>app/exchange/text/record_file.cpp</extracomment>
        <translation>%1: el nombre del archivo es la clave del registro.</translation>
    </message>
    <message>
        <source>the order of %1</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>el orden de %1</translation>
    </message>
    <message>
        <source>%1 has a file that cannot be read.</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>%1 tiene un archivo que no se puede leer.</translation>
    </message>
    <message>
        <source>%1 and the project have both changed %2.</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>%1 y el proyecto han cambiado ambos %2.</translation>
    </message>
    <message>
        <source>%1 and the project have both reordered the %2.</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>%1 y el proyecto han cambiado ambos el orden de %2.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>app/exchange/text/working_copy.cpp</extracomment>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>The font cannot be read, since no fonts are loaded.</source>
        <extracomment>app/media/fonts.cpp</extracomment>
        <translation>No se puede leer la fuente, pues no hay fuentes cargadas.</translation>
    </message>
    <message>
        <source>It is not a TrueType or OpenType font, or it is damaged.</source>
        <extracomment>app/media/fonts.cpp</extracomment>
        <translation>No es una fuente TrueType ni OpenType, o está dañada.</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, WebP or SVG image, or it is damaged.</source>
        <extracomment>app/media/images.cpp</extracomment>
        <translation>No es una imagen PNG, JPEG, WebP ni SVG, o está dañada.</translation>
    </message>
    <message>
        <source>The image is %1 × %2 pixels, and the longest side may be %3.</source>
        <extracomment>app/media/images.cpp</extracomment>
        <translation>La imagen mide %1 × %2 píxeles, y el lado mayor puede medir %3.</translation>
    </message>
    <message>
        <source>The file is larger than 256 MB, which is the most for one asset.</source>
        <extracomment>app/media/images.cpp</extracomment>
        <translation>El archivo supera los 256 MB, que es el máximo para un recurso.</translation>
    </message>
    <message>
        <source>It is not a WAV or Ogg sound, or it is damaged.</source>
        <extracomment>app/media/sounds.cpp</extracomment>
        <translation>No es un sonido WAV ni Ogg, o está dañado.</translation>
    </message>
    <message>
        <source>In an encoding that browsers play, it would be larger than %1 MB, which is the most for one asset. Save it as Ogg.</source>
        <extracomment>app/media/sounds.cpp</extracomment>
        <translation>En una codificación que reproduzcan los navegadores superaría los %1 MB, que es el máximo para un recurso. Guárdalo como Ogg.</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, WebP or SVG image, or it is damaged. (%1)</source>
        <extracomment>app/media/svg_librsvg.cpp</extracomment>
        <translation>No es una imagen PNG, JPEG, WebP ni SVG, o está dañada. (%1)</translation>
    </message>
    <message>
        <source>There is not enough memory to draw the image.</source>
        <extracomment>app/media/svg_librsvg.cpp</extracomment>
        <translation>No hay memoria suficiente para dibujar la imagen.</translation>
    </message>
    <message>
        <source>Its mesh gradient cannot be drawn. Use another gradient, or save the drawing as a PNG.</source>
        <extracomment>app/media/svg_markup.cpp</extracomment>
        <translation>Su degradado de malla no se puede dibujar. Usa otro degradado o guarda el dibujo como PNG.</translation>
    </message>
    <message>
        <source>It links to “%1”, which is outside it and is not drawn. Embed that in the drawing, and save it again.</source>
        <extracomment>app/media/svg_markup.cpp</extracomment>
        <translation>Enlaza a «%1», que está fuera y no se dibuja. Incrústalo en el dibujo y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>Its flowed text cannot be drawn. In Inkscape, choose Text › Convert to Text.</source>
        <extracomment>app/media/svg_markup.cpp</extracomment>
        <translation>Su texto fluido no se puede dibujar. En Inkscape, elige Texto › Convertir en texto.</translation>
    </message>
    <message>
        <source>No backup was made.</source>
        <extracomment>app/storage/backups.cpp</extracomment>
        <translation>No se hizo copia de seguridad.</translation>
    </message>
    <message>
        <source>It has backups. To restore one, open it in the editor. The newest is “%1”.</source>
        <extracomment>app/storage/backups.cpp</extracomment>
        <translation>Tiene copias de seguridad. Para restaurar una, ábrelo en el editor. La más reciente es «%1».</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <extracomment>app/storage/database.cpp</extracomment>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>another program is using it</source>
        <extracomment>app/storage/database.cpp</extracomment>
        <translation>otro programa lo está usando</translation>
    </message>
    <message>
        <source>%1 was changed by another program while it was open, and will not be overwritten.</source>
        <extracomment>app/storage/file_store.cpp</extracomment>
        <translation>Otro programa cambió %1 mientras estaba abierto, y no se sobrescribirá.</translation>
    </message>
    <message>
        <source>another program has changed it since it was opened</source>
        <extracomment>app/storage/file_store.cpp</extracomment>
        <translation>otro programa lo ha cambiado desde que se abrió</translation>
    </message>
    <message>
        <source>The art and sound in “%1” could not be read: %2.</source>
        <extracomment>app/storage/file_store.cpp</extracomment>
        <translation>No se pudo leer el arte y el sonido de «%1»: %2.</translation>
    </message>
    <message>
        <source>%1 was moved, replaced or deleted while it was open.</source>
        <extracomment>app/storage/file_store.cpp</extracomment>
        <translation>%1 se movió, sustituyó o eliminó mientras estaba abierto.</translation>
    </message>
    <message>
        <source>%1 is a project, and would be lost. Choose another name.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 es un proyecto y se perdería. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 supera el límite de %2 MB.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 already exists. To replace it, add --force.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 ya existe. Para reemplazarlo, añade --force.</translation>
    </message>
    <message>
        <source>%1 exists and is not %2. Choose another name, or add --force.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 existe y no es %2. Elige otro nombre o añade --force.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>no es un archivo corriente</translation>
    </message>
    <message>
        <source>it is a link that leads in a circle</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>es un enlace que da vueltas en círculo</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>its folder is read-only</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>su carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
        <source>%1 already exists: another program made it just now. It has been left as it is.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 ya existe: otro programa acaba de crearlo. Se ha dejado como está.</translation>
    </message>
    <message>
        <source>%1 is open in another Battlewright editor or command, and only that one may change it.</source>
        <extracomment>app/storage/files.cpp</extracomment>
        <translation>%1 está abierto en otro editor o comando de Battlewright, y solo ese puede cambiarlo.</translation>
    </message>
    <message>
        <source>%1 is damaged, and has been left as it is. (%2)</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 está dañado y se ha dejado como está. (%2)</translation>
    </message>
    <message>
        <source>%1 is not a Battlewright project.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 no es un proyecto de Battlewright.</translation>
    </message>
    <message>
        <source>%1 was made by a newer Battlewright (format %2; this one reads up to %3). Update Battlewright to open it.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 se creó con un Battlewright más nuevo (formato %2; este lee hasta el %3). Actualiza Battlewright para abrirlo.</translation>
    </message>
    <message>
        <source>There is no format %1</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>No existe el formato %1</translation>
    </message>
    <message>
        <source>%1 is in an older format, and was not brought up to date.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 está en un formato antiguo y no se actualizó.</translation>
    </message>
    <message>
        <source>%1 could not be brought up to format %2, and has been left as it is. (%3)</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 no se pudo actualizar al formato %2 y se ha dejado como está. (%3)</translation>
    </message>
    <message>
        <source>%1 is a folder, not a project file.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>%1 es una carpeta, no un archivo de proyecto.</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2.</source>
        <extracomment>app/storage/project_file.cpp</extracomment>
        <translation>No se pudo abrir %1: %2.</translation>
    </message>
    <message>
        <source>%1 has too many %2. A project may hold at most %3 records of a kind.</source>
        <extracomment>app/storage/project_tables.cpp</extracomment>
        <translation>%1 tiene un exceso de %2. Un proyecto admite como mucho %3 registros de un tipo.</translation>
    </message>
    <message>
        <source>%1 has an asset larger than %2 MB, which is the most for one.</source>
        <extracomment>app/storage/project_tables.cpp</extracomment>
        <translation>%1 tiene un recurso de más de %2 MB, que es el máximo para uno.</translation>
    </message>
    <message>
        <source>%1 is the open project, and every edit is already in it. Give the copy another name.</source>
        <extracomment>app/storage/project_write.cpp</extracomment>
        <translation>%1 es el proyecto abierto, y ya tiene todos los cambios. Dale otro nombre a la copia.</translation>
    </message>
    <message>
        <source>The project has no %1, and a battle needs them.</source>
        <extracomment>engine/battle/compile.cpp</extracomment>
        <translation>El proyecto no tiene %1, y un combate lo necesita.</translation>
    </message>
    <message>
        <source>The hero “%1” is named twice.</source>
        <extracomment>engine/battle/compile/lineup.cpp</extracomment>
        <translation>El héroe «%1» se nombra dos veces.</translation>
    </message>
    <message>
        <source>A battle needs a party. Add one.</source>
        <extracomment>engine/battle/compile/lineup.cpp</extracomment>
        <translation>Un combate necesita un grupo. Añade uno.</translation>
    </message>
    <message>
        <source>With the party this battle has %1 battlers. The most is %2.</source>
        <extracomment>engine/battle/compile/lineup.cpp</extracomment>
        <translation>Con el grupo, este combate tiene %1 combatientes. El máximo es %2.</translation>
    </message>
    <message>
        <source>The field has too few open cells for everyone.</source>
        <extracomment>engine/battle/compile/lineup.cpp</extracomment>
        <translation>El tablero no tiene casillas libres para todos.</translation>
    </message>
    <message>
        <source>“%1” gave no finite number, with %2. It counted as 0.</source>
        <extracomment>engine/battle/queries/evaluate.cpp</extracomment>
        <translation>«%1» no dio un número finito, con %2. Contó como 0.</translation>
    </message>
    <message>
        <source>“%1” gave more than the limit of %2, and counted as that.</source>
        <extracomment>engine/battle/queries/evaluate.cpp</extracomment>
        <translation>«%1» dio más que el límite de %2, y contó como ese valor.</translation>
    </message>
    <message>
        <source>Turn %1 hit the work limit, so the battle was stopped. Look for a cycle, or for free actions without end, among: %2.</source>
        <extracomment>engine/battle/rules/calls.cpp</extracomment>
        <translation>El turno %1 alcanzó el límite de trabajo y el combate se detuvo. Busca un ciclo, o acciones gratuitas sin fin, entre: %2.</translation>
    </message>
    <message>
        <source>Timed press</source>
        <extracomment>engine/battle/steps/hits.cpp</extracomment>
        <translation>Pulsación a tiempo</translation>
    </message>
    <message>
        <source>A step divided the variable “%1” by 0. It was left as it was.</source>
        <extracomment>engine/battle/steps/variables.cpp</extracomment>
        <translation>Un paso dividió la variable «%1» entre 0. Se dejó como estaba.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of record.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>«%1» no es un tipo de registro.</translation>
    </message>
    <message>
        <source>The kinds are: %1.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>Los tipos son: %1.</translation>
    </message>
    <message>
        <source>There is no %1 “%2”.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>No existe «%2» (%1).</translation>
    </message>
    <message>
        <source>A project may hold at most %1 records of a kind.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>Un proyecto admite como mucho %1 registros de un tipo.</translation>
    </message>
    <message>
        <source>“%1” already has the key “%2”.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>«%1» ya tiene la clave «%2».</translation>
    </message>
    <message>
        <source>The content must be an object, in { }.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>El contenido debe ser un objeto, entre { }.</translation>
    </message>
    <message>
        <source>This must be a list.</source>
        <extracomment>engine/content/content.cpp</extracomment>
        <translation>Debe ser una lista.</translation>
    </message>
    <message>
        <source>The formula is blank.</source>
        <extracomment>engine/content/curves.cpp</extracomment>
        <translation>La fórmula está en blanco.</translation>
    </message>
    <message>
        <source>“%1” gives no finite number, with level = %2.</source>
        <extracomment>engine/content/curves.cpp</extracomment>
        <translation>«%1» no da un número finito, con level = %2.</translation>
    </message>
    <message>
        <source>A path starts with a kind and a key, as in heroes.ada.level.</source>
        <extracomment>engine/content/edit.cpp</extracomment>
        <translation>Una ruta de acceso empieza por un tipo y una clave, como en heroes.ada.level.</translation>
    </message>
    <message>
        <source>The list has no such position: it holds %1.</source>
        <extracomment>engine/content/edit.cpp</extracomment>
        <translation>La lista no tiene esa posición: contiene %1.</translation>
    </message>
    <message>
        <source>This is not a list.</source>
        <extracomment>engine/content/edit.cpp</extracomment>
        <translation>Esto no es una lista.</translation>
    </message>
    <message>
        <source>“%1” needs a value, as in heroes.ada.stats.atk=25.</source>
        <extracomment>engine/content/edit.cpp</extracomment>
        <translation>«%1» necesita un valor, como en heroes.ada.stats.atk=25.</translation>
    </message>
    <message>
        <source>Did you mean “a.%1”?</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>¿Querías decir «a.%1»?</translation>
    </message>
    <message>
        <source>“%1” has no meaning in this field.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>«%1» no tiene sentido en este campo.</translation>
    </message>
    <message>
        <source>Did you mean “v.%1”?</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>¿Querías decir «v.%1»?</translation>
    </message>
    <message>
        <source>“%1” is not known.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>«%1» no se conoce.</translation>
    </message>
    <message>
        <source>No variable has the number %1. Write v. and a variable&apos;s name.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>Ninguna variable tiene el número %1. Escribe v. y el nombre de una variable.</translation>
    </message>
    <message>
        <source>Variables have no meaning in this field.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>Las variables no tienen sentido en este campo.</translation>
    </message>
    <message>
        <source>Each battler has its own “%1”. Write a.%2 or b.%3.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>Cada combatiente tiene su propio «%1». Escribe a.%2 o b.%3.</translation>
    </message>
    <message>
        <source>Battlers share “%1”. Write v.%2.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>Los combatientes comparten «%1». Escribe v.%2.</translation>
    </message>
    <message>
        <source>A battler has no “%1”.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>Un combatiente no tiene «%1».</translation>
    </message>
    <message>
        <source>This { is never closed. For a brace in the text, write {{.</source>
        <extracomment>engine/content/formulas.cpp</extracomment>
        <translation>Esta { no se cierra. Para una llave en el texto, escribe {{.</translation>
    </message>
    <message>
        <source>A record needs a key.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>Un registro necesita una clave.</translation>
    </message>
    <message>
        <source>A key may be at most %1 characters long, or %2 in a script such as Japanese.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>Una clave admite como mucho %1 caracteres, o %2 en una escritura como la japonesa.</translation>
    </message>
    <message>
        <source>Use only small letters from a to z, digits and _, and start with a letter.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>Usa solo minúsculas de la a a la z, cifras y _, y empieza por una letra.</translation>
    </message>
    <message>
        <source>Use only small letters, digits, - and _, and start with a letter or a digit.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>Usa solo minúsculas, cifras, - y _, y empieza por una letra o una cifra.</translation>
    </message>
    <message>
        <source>A name in formulas cannot start with a digit.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>Un nombre en fórmulas no puede empezar por una cifra.</translation>
    </message>
    <message>
        <source>Formulas already use “%1” for something that every battler has.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>Las fórmulas ya usan «%1» para algo que tienen todos los combatientes.</translation>
    </message>
    <message>
        <source>Formulas already use “%1” for the %2 %3.</source>
        <extracomment>engine/content/keys.cpp</extracomment>
        <translation>Las fórmulas ya usan «%1» para esto: %2 %3.</translation>
    </message>
    <message>
        <source>%1, said by %2</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>%1, dicho por %2</translation>
    </message>
    <message>
        <source>It has %1 where the source has %2.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>Tiene %1 donde el original tiene %2.</translation>
    </message>
    <message>
        <source>It lacks %1.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>Le falta %1.</translation>
    </message>
    <message>
        <source>It has %1, which the source lacks.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>Tiene %1, que el original no tiene.</translation>
    </message>
    <message>
        <source>It has a { that is never closed.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>Tiene una { que no se cierra.</translation>
    </message>
    <message>
        <source>Translations missing: %1. Outdated: %2. Those texts show in the first language.</source>
        <extracomment>engine/content/languages/texts.cpp</extracomment>
        <translation>Traducciones que faltan: %1. Desfasadas: %2. Esos textos se muestran en el primer idioma.</translation>
    </message>
    <message>
        <source>“%1” is no colour. Write one such as #ff8040, or one of %2.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>«%1» no es un color. Escribe uno como #ff8040, o uno de estos: %2.</translation>
    </message>
    <message>
        <source>A pause takes up to %1 frames, as in {pause:30}.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>Una pausa dura hasta %1 fotogramas, como en {pause:30}.</translation>
    </message>
    <message>
        <source>Name a record by its kind and its key, as in {%1:skills.fire}.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>Nombra un registro por su tipo y su clave, como en {%1:skills.fire}.</translation>
    </message>
    <message>
        <source>There is no %1 with the key “%2”.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>No existe la clave «%2» (%1).</translation>
    </message>
    <message>
        <source>%1 have no icons.</source>
        <extracomment>engine/content/rich_text.cpp</extracomment>
        <translation>No hay iconos en %1.</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>No puede estar vacío.</translation>
    </message>
    <message>
        <source>There is a translation of “%1”, which is no text that players read.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Hay una traducción de «%1», que no es un texto que lean los jugadores.</translation>
    </message>
    <message>
        <source>Its translation into “%1” is not used.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Su traducción a «%1» no se usa.</translation>
    </message>
    <message>
        <source>Type a number or a formula.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Escribe un número o una fórmula.</translation>
    </message>
    <message>
        <source>This gives no finite number. Does it divide by 0?</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Esto no da un número finito. ¿Divide entre 0?</translation>
    </message>
    <message>
        <source>This gives a battler, but a number is needed, as in a.level.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Esto da un combatiente, pero hace falta un número, como en a.level.</translation>
    </message>
    <message>
        <source>This variable holds a battler, such as a, b or nobody.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Esta variable guarda un combatiente, como a, b o nobody.</translation>
    </message>
    <message>
        <source>The most is %1.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>El máximo es %1.</translation>
    </message>
    <message>
        <source>The limit is %1, so this counts as no more than that.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>El límite es %1, así que no cuenta por más de eso.</translation>
    </message>
    <message>
        <source>Choose the %1.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Falta elegir: %1.</translation>
    </message>
    <message>
        <source>Link to it by its key, “%1”.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Enlázalo por su clave, «%1».</translation>
    </message>
    <message>
        <source>“%1” is no %2, which is what this needs.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>«%1» no es del tipo que hace falta aquí (%2).</translation>
    </message>
    <message>
        <source>A break must be inside a repeat or a for-each.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Salir debe estar dentro de un Repetir o un Para cada uno.</translation>
    </message>
    <message>
        <source>This does something only in a reaction before a hit, or in steps that one links.</source>
        <extracomment>engine/content/validate/field_checks.cpp</extracomment>
        <translation>Esto solo hace algo en una reacción antes de un golpe, o en pasos que esta enlace.</translation>
    </message>
    <message>
        <source>“%1” is no font. To use an image as one, fill in its Font characters.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>«%1» no es una fuente. Para usar una imagen como tal, rellena sus Caracteres de la fuente.</translation>
    </message>
    <message>
        <source>There is no cursor either, so the highlight is still drawn.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>Tampoco hay cursor, así que el resalte se sigue dibujando.</translation>
    </message>
    <message>
        <source>There is no command menu, so the standard one is shown. Add one.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>No hay menú de comandos, así que se muestra el estándar. Añade uno.</translation>
    </message>
    <message>
        <source>This lies outside the screen.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>Esto queda fuera de la pantalla.</translation>
    </message>
    <message>
        <source>A sequence holds at most %1 clips.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>Una secuencia admite como mucho %1 clips.</translation>
    </message>
    <message>
        <source>There are %1 characters, but only %2 cells. Set the sheet&apos;s columns and rows.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>Hay %1 caracteres, pero solo %2 celdas. Ajusta las columnas y filas de la hoja.</translation>
    </message>
    <message>
        <source>The last cell of “%1” is %2.</source>
        <extracomment>engine/content/validate/look_checks.cpp</extracomment>
        <translation>La última celda de «%1» es la %2.</translation>
    </message>
    <message>
        <source>It learns “%1”, but none of its menus shows that. Add the skill to one, or have a skill list show learnt skills.</source>
        <extracomment>engine/content/validate/menu_checks.cpp</extracomment>
        <translation>Aprende «%1», pero ninguno de sus menús la muestra. Añade la habilidad a uno, o haz que una lista muestre las aprendidas.</translation>
    </message>
    <message>
        <source>No menu shows “%1”. Add it to one, or have a skill list show learnt skills.</source>
        <extracomment>engine/content/validate/menu_checks.cpp</extracomment>
        <translation>Ningún menú muestra «%1». Añádela a uno, o haz que una lista muestre las habilidades aprendidas.</translation>
    </message>
    <message>
        <source>Two things take the slot “%1”. Only the later one is worn.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Dos cosas ocupan la ranura «%1». Solo se lleva la última.</translation>
    </message>
    <message>
        <source>Add a hero who is not in reserve.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Añade un héroe que no esté en reserva.</translation>
    </message>
    <message>
        <source>A battle holds at most %1 battlers, enemies included.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Un combate admite como mucho %1 combatientes, enemigos incluidos.</translation>
    </message>
    <message>
        <source>This hero is in the party already.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Este héroe ya está en el grupo.</translation>
    </message>
    <message>
        <source>Only its steps can aim at these. Choose a side, the user or a named battler.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Solo sus pasos pueden apuntar a estos. Elige un bando, el usuario o un combatiente concreto.</translation>
    </message>
    <message>
        <source>This skill does nothing. Add a step.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Esta habilidad no hace nada. Añade un paso.</translation>
    </message>
    <message>
        <source>Choose the pool that pays.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Elige el medidor que paga.</translation>
    </message>
    <message>
        <source>This menu is empty. Add an entry.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Este menú está vacío. Añade una entrada.</translation>
    </message>
    <message>
        <source>This menu is empty. Add a line.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Este menú está vacío. Añade una línea.</translation>
    </message>
    <message>
        <source>This menu is empty. Add a skill.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Este menú está vacío. Añade una habilidad.</translation>
    </message>
    <message>
        <source>The trigger repeats, but the event runs only once. Choose “every time”.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>El activador se repite, pero el evento solo se ejecuta una vez. Elige «cada vez».</translation>
    </message>
    <message>
        <source>The field is only %1 by %2 cells.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>El tablero solo mide %1 por %2 casillas.</translation>
    </message>
    <message>
        <source>This cell is blocked.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Esta casilla está bloqueada.</translation>
    </message>
    <message>
        <source>Someone else starts on this cell.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Otro empieza en esta casilla.</translation>
    </message>
    <message>
        <source>This is no language code, so no player&apos;s computer will ask for it. Write one such as pl or pt-br.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Esto no es un código de idioma, así que el equipo de ningún jugador lo pedirá. Escribe uno como pl o pt-br.</translation>
    </message>
    <message>
        <source>Replace an image by an image, a sound by a sound, and a font by a font.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Sustituye una imagen por una imagen, un sonido por un sonido y una fuente por una fuente.</translation>
    </message>
    <message>
        <source>Add an enemy.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Añade un enemigo.</translation>
    </message>
    <message>
        <source>Every enemy is hidden or an obstacle, so the party wins at once unless a start event brings one in.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Todos los enemigos están ocultos o son obstáculos, así que el grupo gana al instante salvo que un evento inicial traiga a uno.</translation>
    </message>
    <message>
        <source>A battle holds at most %1 battlers, heroes included.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Un combate admite como mucho %1 combatientes, héroes incluidos.</translation>
    </message>
    <message>
        <source>This event does nothing. Add a step.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Este evento no hace nada. Añade un paso.</translation>
    </message>
    <message>
        <source>Battlers with no plain attack of their own cannot attack. Choose a skill.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Los combatientes sin ataque básico propio no pueden atacar. Elige una habilidad.</translation>
    </message>
    <message>
        <source>The least cannot be above the most.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>El mínimo no puede superar al máximo.</translation>
    </message>
    <message>
        <source>A timer belongs to the battle or the game. For one on a battler, use a state counted in frames.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Un temporizador pertenece al combate o al juego. Para uno en un combatiente, usa un estado contado en fotogramas.</translation>
    </message>
    <message>
        <source>Its file is missing, so a stand-in is used.</source>
        <extracomment>engine/content/validate/record_checks.cpp</extracomment>
        <translation>Falta su archivo, así que se usa uno provisional.</translation>
    </message>
    <message>
        <source>A route is at most %1 by %2 cells.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>Una ruta mide como mucho %1 por %2 casillas.</translation>
    </message>
    <message>
        <source>Column %1 of row %2 is no tile. Write . for floor, # for wall, S for the start, R for a rest or G for a goal.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>La columna %1 de la fila %2 no es una baldosa. Escribe . para suelo, # para muro, S para el inicio, R para un descanso o G para una meta.</translation>
    </message>
    <message>
        <source>Row %1 is shorter than the others, so its end is wall.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>La fila %1 es más corta que las demás, así que su final es muro.</translation>
    </message>
    <message>
        <source>The encounter at column %1, row %2</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>El encuentro de la columna %1, fila %2</translation>
    </message>
    <message>
        <source>%1 is off the map, which is %2 by %3 cells.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1 está fuera del mapa, que mide %2 por %3 casillas.</translation>
    </message>
    <message>
        <source>%1 is in a wall. Move it onto the floor.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1 está en un muro. Muévelo al suelo.</translation>
    </message>
    <message>
        <source>%1 is on the start. Move one of them.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1 está sobre el inicio. Mueve uno de los dos.</translation>
    </message>
    <message>
        <source>%1 shares its cell with another. Move one of them.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1 comparte casilla con otro. Mueve uno de los dos.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Open a way to it.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>%1 es inalcanzable. Ábrele un camino.</translation>
    </message>
    <message>
        <source>Nobody is met in this zone. Add a troop.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>En esta zona no aparece nadie. Añade una tropa.</translation>
    </message>
    <message>
        <source>The party cannot step into this zone. Move it onto open floor.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>El grupo no puede pisar esta zona. Muévela a suelo libre.</translation>
    </message>
    <message>
        <source>The route has no start. Paint one (S).</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>La ruta no tiene inicio. Pinta uno (S).</translation>
    </message>
    <message>
        <source>The route has %1 starts. Keep one.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>La ruta tiene %1 inicios. Deja uno.</translation>
    </message>
    <message>
        <source>The route has no goal. Paint one (G).</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>La ruta no tiene meta. Pinta una (G).</translation>
    </message>
    <message>
        <source>Walls cut the goal off from the start. Open a way between them.</source>
        <extracomment>engine/content/validate/route_checks.cpp</extracomment>
        <translation>Los muros separan la meta del inicio. Abre un camino entre ellos.</translation>
    </message>
    <message>
        <source>There is no bot “%1”.</source>
        <extracomment>engine/content/validate/target_checks.cpp</extracomment>
        <translation>No existe el bot «%1».</translation>
    </message>
    <message>
        <source>The least is above the most, so this goal can never be met.</source>
        <extracomment>engine/content/validate/target_checks.cpp</extracomment>
        <translation>El mínimo supera al máximo, así que esta meta nunca puede cumplirse.</translation>
    </message>
    <message>
        <source>A battle needs rules. Add some.</source>
        <extracomment>engine/content/validate/validate.cpp</extracomment>
        <translation>Un combate necesita reglas. Añade unas.</translation>
    </message>
    <message>
        <source>A battle needs a troop. Add one.</source>
        <extracomment>engine/content/validate/validate.cpp</extracomment>
        <translation>Un combate necesita una tropa. Añade una.</translation>
    </message>
    <message>
        <source>Only the first settings count. Delete the others.</source>
        <extracomment>engine/content/validate/validate.cpp</extracomment>
        <translation>Solo cuenta la primera configuración. Elimina las demás.</translation>
    </message>
    <message>
        <source>Its base, “%1”, does not exist.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>Su base, «%1», no existe.</translation>
    </message>
    <message>
        <source>Its bases go round in a circle, through “%1”.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>Sus bases forman un círculo, a través de «%1».</translation>
    </message>
    <message>
        <source>A chain of variants may hold at most %1 records, its first base included.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>Una cadena de variantes admite como mucho %1 registros, incluida su primera base.</translation>
    </message>
    <message>
        <source>“%1” overrides nothing: it or its base has no such place.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>«%1» no sustituye nada: él o su base no tiene ese lugar.</translation>
    </message>
    <message>
        <source>The value given here does not count, since “%1” is not among its overrides. Set it again in the editor, or add that to the list.</source>
        <extracomment>engine/content/validate/variant_checks.cpp</extracomment>
        <translation>El valor dado aquí no cuenta, pues «%1» no está entre sus campos propios. Vuelve a fijarlo en el editor o añádelo a la lista.</translation>
    </message>
    <message>
        <source>This formula keeps too many values at once. Use fewer names, or a variable.</source>
        <extracomment>engine/formula/assembler.cpp</extracomment>
        <translation>Esta fórmula guarda demasiados valores a la vez. Usa menos nombres o una variable.</translation>
    </message>
    <message>
        <source>One side of this “?” gives a number, and the other does not.</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>Un lado de este «?» da un número, y el otro no.</translation>
    </message>
    <message>
        <source>++ and -- need a statement of their own, as in: n++; n * 10</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>++ y -- necesitan su propia instrucción, como en: n++; n * 10</translation>
    </message>
    <message>
        <source>a value</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>un valor</translation>
    </message>
    <message>
        <source>“%1” needs a number, but has a battler. Read one of its numbers, as in a.level.</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>«%1» necesita un número, pero tiene un combatiente. Lee uno de sus números, como en a.level.</translation>
    </message>
    <message>
        <source>“%1” needs a number, but has a group. Count it, as in alive(enemies).</source>
        <extracomment>engine/formula/expressions.cpp</extracomment>
        <translation>«%1» necesita un número, pero tiene un conjunto. Cuéntalo, como en alive(enemies).</translation>
    </message>
    <message>
        <source>Math has no “%1”.</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>Math no tiene «%1».</translation>
    </message>
    <message>
        <source>a variable&apos;s number, or its name in quotes,</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>el número de una variable, o su nombre entre comillas</translation>
    </message>
    <message>
        <source>Only a battler can be followed by a point.</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>Solo a un combatiente puede seguirle un punto.</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>un nombre entre comillas</translation>
    </message>
    <message>
        <source>a group, such as enemies</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>un conjunto, como enemies</translation>
    </message>
    <message>
        <source>a battler, such as a</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>un combatiente, como a</translation>
    </message>
    <message>
        <source>“%1” needs %2.</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>«%1» necesita %2.</translation>
    </message>
    <message>
        <source>a name</source>
        <extracomment>engine/formula/names.cpp</extracomment>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>A formula may be at most %1 characters long.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>Una fórmula admite como mucho %1 caracteres.</translation>
    </message>
    <message>
        <source>the end</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>el final</translation>
    </message>
    <message>
        <source>This formula can end without a value. End it with one, or give each “if” an “else”.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>Esta fórmula puede terminar sin valor. Termínala con uno, o da a cada «if» un «else».</translation>
    </message>
    <message>
        <source>A formula may be nested at most %1 deep.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>Una fórmula admite como mucho %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>A power is written **.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>Una potencia se escribe **.</translation>
    </message>
    <message>
        <source>To compare, write ==.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>Para comparar, escribe ==.</translation>
    </message>
    <message>
        <source>Decimals take a point, as in 1.5.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>Los decimales llevan punto, como en 1.5.</translation>
    </message>
    <message>
        <source>Write &amp;&amp; for “and”.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>Escribe &amp;&amp; para «and».</translation>
    </message>
    <message>
        <source>Write || for “or”.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>Escribe || para «or».</translation>
    </message>
    <message>
        <source>To multiply, write *.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>Para multiplicar, escribe *.</translation>
    </message>
    <message>
        <source>The formula ends where %1 should be.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>La fórmula termina donde debería ir %1.</translation>
    </message>
    <message>
        <source>“%1” stands where %2 should be.</source>
        <extracomment>engine/formula/parser.cpp</extracomment>
        <translation>«%1» está donde debería ir %2.</translation>
    </message>
    <message>
        <source>Formulas have no loops. Use a Repeat step.</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>Las fórmulas no tienen bucles. Usa un paso Repetir.</translation>
    </message>
    <message>
        <source>“%1” cannot hold both a number and a battler.</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>«%1» no puede guardar a la vez un número y un combatiente.</translation>
    </message>
    <message>
        <source>A group is not a value. Count it, as in alive(enemies).</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>Un conjunto no es un valor. Cuéntalo, como en alive(enemies).</translation>
    </message>
    <message>
        <source>One part of this formula gives a number, and another a battler.</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>Una parte de esta fórmula da un número, y otra un combatiente.</translation>
    </message>
    <message>
        <source>an operator</source>
        <extracomment>engine/formula/statements.cpp</extracomment>
        <translation>un operador</translation>
    </message>
    <message>
        <source>This comment is never closed with */.</source>
        <extracomment>engine/formula/tokens.cpp</extracomment>
        <translation>Este comentario no se cierra con */.</translation>
    </message>
    <message>
        <source>Type %1 in place of %2.</source>
        <extracomment>engine/formula/tokens.cpp</extracomment>
        <translation>Escribe %1 en lugar de %2.</translation>
    </message>
    <message>
        <source>A formula cannot hold “%1”.</source>
        <extracomment>engine/formula/tokens.cpp</extracomment>
        <translation>Una fórmula no puede contener «%1».</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <extracomment>engine/formula/tokens.cpp</extracomment>
        <translation>Estas comillas no se cierran.</translation>
    </message>
    <message>
        <source>“%1” must be written hero:KEY or enemy:KEY.</source>
        <extracomment>engine/lab/analysis/explain_hit.cpp</extracomment>
        <translation>«%1» debe escribirse hero:CLAVE o enemy:CLAVE.</translation>
    </message>
    <message>
        <source>Formula</source>
        <extracomment>engine/lab/analysis/explain_hit.cpp</extracomment>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>The two sides can never meet: blocked cells keep them %1 cells apart, and no skill that they start with reaches that far. Leave a way through, or the fight may run to its last turn.</source>
        <extracomment>engine/lab/analysis/field_gap.cpp</extracomment>
        <translation>Los dos bandos nunca pueden encontrarse: las casillas bloqueadas los mantienen a %1 casillas, y ninguna habilidad inicial llega tan lejos. Deja un paso, o el combate puede durar hasta su último turno.</translation>
    </message>
    <message>
        <source>Met</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Cumplida</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Incumplida</translation>
    </message>
    <message>
        <source>Has errors</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Con errores</translation>
    </message>
    <message>
        <source>Not judged</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Sin evaluar</translation>
    </message>
    <message>
        <source>No goal</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Sin meta</translation>
    </message>
    <message>
        <source>Troops against their goals</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Las tropas frente a sus metas</translation>
    </message>
    <message>
        <source>The project has no troops. Add one, and it is played here.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>El proyecto no tiene tropas. Añade una y se jugará aquí.</translation>
    </message>
    <message>
        <source>Turns are the average. Life is what the party has left, on average, after a victory. Each goal follows its figure.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Los turnos son la media. La vida es lo que le queda al grupo, de media, tras una victoria. Cada meta sigue a su cifra.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Party</source>
        <extracomment>app/exchange/writeback/rows/javascript.cpp</extracomment>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Life left</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Vida final</translation>
    </message>
    <message>
        <source>Win rate by party level</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Victorias según el nivel del grupo</translation>
    </message>
    <message>
        <source>With the party and bot of each troop&apos;s first goal, but sensible in place of the expert. The party&apos;s own level is marked.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Con el grupo y el bot de la primera meta de cada tropa, pero el sensato en lugar del experto. El nivel propio del grupo está marcado.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>La escala</translation>
    </message>
    <message>
        <source>Wins for a first attempt, for careful play, and for someone who has learnt the fight.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Victorias en un primer intento, jugando con cuidado y conociendo el combate.</translation>
    </message>
    <message>
        <source>Novice</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Sensible</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Sensato</translation>
    </message>
    <message>
        <source>Expert</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Experto</translation>
    </message>
    <message>
        <source>the whole route</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>la ruta entera</translation>
    </message>
    <message>
        <source>Repeated skill</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Habilidad repetida</translation>
    </message>
    <message>
        <source>Stun lock</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Bloqueo continuo</translation>
    </message>
    <message>
        <source>Endless gain</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Ganancia sin fin</translation>
    </message>
    <message>
        <source>Exploits</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Abusos</translation>
    </message>
    <message>
        <source>Ways in which one skill breaks a fight.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Formas en que una sola habilidad rompe un combate.</translation>
    </message>
    <message>
        <source>Exploit</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Abuso</translation>
    </message>
    <message>
        <source>None was found.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>No se encontró ninguno.</translation>
    </message>
    <message>
        <source>Skills that are never the best choice</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Habilidades que nunca son la mejor opción</translation>
    </message>
    <message>
        <source>Every skill on offer was the best choice at some moment.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Toda habilidad disponible fue la mejor opción en algún momento.</translation>
    </message>
    <message>
        <source>The expert could have used these, and found something better.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>El experto pudo usarlas, y encontró algo mejor.</translation>
    </message>
    <message>
        <source>First on offer against</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Disponible primero contra</translation>
    </message>
    <message>
        <source>Fights that need a closer look</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Combates que conviene revisar</translation>
    </message>
    <message>
        <source>Why</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Fewer battles</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Menos combates</translation>
    </message>
    <message>
        <source>Warning</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>The heroes&apos; skills and items</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Habilidades y objetos de los héroes</translation>
    </message>
    <message>
        <source>The enemies&apos; skills</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Habilidades de los enemigos</translation>
    </message>
    <message>
        <source>Uses count over the fights in which it was ever used. Damage and healing are of life, over all its targets.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Los usos se cuentan en los combates en que se usó alguna vez. El daño y la curación son de vida, sobre todos sus objetivos.</translation>
    </message>
    <message>
        <source>Uses a battle</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Usos/combate</translation>
    </message>
    <message>
        <source>Damage a use</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Daño/uso</translation>
    </message>
    <message>
        <source>Healing a use</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Cura/uso</translation>
    </message>
    <message>
        <source>Damage share</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Parte del daño</translation>
    </message>
    <message>
        <source>None was used.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>No se usó ninguna.</translation>
    </message>
    <message>
        <source>by chance</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>al azar</translation>
    </message>
    <message>
        <source>What “%1” leaves the party with</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Con qué deja «%1» al grupo</translation>
    </message>
    <message>
        <source>It cannot be walked: %1</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>No se puede recorrer: %1</translation>
    </message>
    <message>
        <source>%1 of %2 walks by the sensible bot reach the goal tile. Pools, items and levels are what the party walks on with, on average.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>%1 de %2 recorridos del bot sensato llegan a la meta. Medidores, objetos y niveles son aquello con lo que sigue el grupo, de media.</translation>
    </message>
    <message>
        <source>Fight</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Reached</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Alcanzado</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>It got %1 of %2, because one takes long to play: %3 actions in %4 turns.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Tuvo %1 de %2, porque cada uno tarda en jugarse: %3 acciones en %4 turnos.</translation>
    </message>
    <message>
        <source>Some party levels got fewer, because a battle at them takes long to play.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Algunos niveles tuvieron menos, porque en ellos un combate tarda en jugarse.</translation>
    </message>
    <message>
        <source>No goal is judged.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>No se evalúa ninguna meta.</translation>
    </message>
    <message>
        <source>No troop has a goal yet.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Aún no hay metas.</translation>
    </message>
    <message>
        <source>No goal could be judged.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>No se pudo evaluar ninguna meta.</translation>
    </message>
    <message>
        <source>The one goal is met.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>La única meta se cumple.</translation>
    </message>
    <message>
        <source>The one goal is missed.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>La única meta no se cumple.</translation>
    </message>
    <message>
        <source>All %1 goals are met.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Se cumplen las %1 metas.</translation>
    </message>
    <message>
        <source>Cancelled before the end.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Cancelado antes del final.</translation>
    </message>
    <message>
        <source>A route has errors.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Una ruta tiene errores.</translation>
    </message>
    <message>
        <source>Skills and items never used</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Habilidades y objetos nunca usados</translation>
    </message>
    <message>
        <source>Every one was used.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Se usaron todos.</translation>
    </message>
    <message>
        <source>One that is never chosen may be too weak, too dear, or not yet learnt.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Lo que nunca se elige puede ser muy débil, muy caro o no estar aprendido aún.</translation>
    </message>
    <message>
        <source>Events never run</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Eventos nunca ejecutados</translation>
    </message>
    <message>
        <source>None: every event ran in some battle.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Ninguno: todos se ejecutaron en algún combate.</translation>
    </message>
    <message>
        <source>Their trigger and condition held in no battle.</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Su activador y su condición no se dieron en ningún combate.</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Of</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>De</translation>
    </message>
    <message>
        <source>Used again and again, it wins %1% where plain attacks win %2%.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>Usada una y otra vez gana el %1%, donde los ataques básicos ganan el %2%.</translation>
    </message>
    <message>
        <source>It keeps %1 from acting for the rest of the fight, and wins %2%.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>Impide actuar a %1 el resto del combate, y gana el %2%.</translation>
    </message>
    <message>
        <source>It can be used without end, and no enemy gets a turn.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>Se puede usar sin fin, y ningún enemigo tiene turno.</translation>
    </message>
    <message>
        <source>It gains more than it costs, for as long as the fight is kept going.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>Gana más de lo que cuesta, mientras se alargue el combate.</translation>
    </message>
    <message>
        <source>With %1 in between, it gains for as long as the fight is kept going.</source>
        <extracomment>engine/lab/balance/exploits.cpp</extracomment>
        <translation>Alternada con %1, da ganancia mientras se alargue el combate.</translation>
    </message>
    <message>
        <source>has errors</source>
        <extracomment>engine/lab/balance/impact.cpp</extracomment>
        <translation>tiene errores</translation>
    </message>
    <message>
        <source>had errors</source>
        <extracomment>engine/lab/balance/impact.cpp</extracomment>
        <translation>tenía errores</translation>
    </message>
    <message>
        <source>Trivial</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>Trivial</translation>
    </message>
    <message>
        <source>Even a first attempt nearly always wins.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>Hasta un primer intento gana casi siempre.</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>Justo</translation>
    </message>
    <message>
        <source>A first attempt can lose, and care wins.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>Un primer intento puede perder, y con cuidado se gana.</translation>
    </message>
    <message>
        <source>Needs its trick</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>Tiene truco</translation>
    </message>
    <message>
        <source>Care is not enough, but someone who has learnt it wins.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>El cuidado no basta, pero quien lo conoce gana.</translation>
    </message>
    <message>
        <source>Down to luck</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>Cuestión de suerte</translation>
    </message>
    <message>
        <source>Even the best play that was found often loses.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>Hasta el mejor juego hallado pierde a menudo.</translation>
    </message>
    <message>
        <source>Unwinnable</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>No bot found a way to win more than once in twenty.</source>
        <extracomment>engine/lab/balance/ladder.cpp</extracomment>
        <translation>Ningún bot halló cómo ganar más de una vez de cada veinte.</translation>
    </message>
    <message>
        <source>A path gives a kind, a key and a field, as in enemies.slime.stats.mhp.</source>
        <extracomment>engine/lab/balance/tunable_number.cpp</extracomment>
        <translation>Una ruta de acceso da un tipo, una clave y un campo, como en enemies.slime.stats.mhp.</translation>
    </message>
    <message>
        <source>This formula is more than a number, so it cannot be tuned. Tune a stat or a variable that it reads.</source>
        <extracomment>engine/lab/balance/tunable_number.cpp</extracomment>
        <translation>Esta fórmula es más que un número, así que no se puede afinar. Afina un atributo o una variable que lea.</translation>
    </message>
    <message>
        <source>This is not a number, so it cannot be tuned.</source>
        <extracomment>engine/lab/balance/tunable_number.cpp</extracomment>
        <translation>Esto no es un número, así que no se puede afinar.</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>%1 turnos</translation>
    </message>
    <message>
        <source>There is nothing to try from %1 to %2. The field goes from %3 to %4.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>No hay nada que probar de %1 a %2. El campo va de %3 a %4.</translation>
    </message>
    <message>
        <source>This number plays no part in the fight with “%1”. Choose a troop in which it does.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>Este número no interviene en el combate con «%1». Elige una tropa en la que sí.</translation>
    </message>
    <message>
        <source>%1 gives %2.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>%1 da %2.</translation>
    </message>
    <message>
        <source>Cancelled. The nearest so far is %1, with %2 in %3 battles.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>Cancelado. El más cercano hasta ahora es %1, con %2 en %3 combates.</translation>
    </message>
    <message>
        <source>Wins %1, turns %2, life left %3.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>Victorias %1, turnos %2, vida final %3.</translation>
    </message>
    <message>
        <source>It also changes %1.</source>
        <extracomment>engine/lab/balance/tune.cpp</extracomment>
        <translation>También cambia %1.</translation>
    </message>
    <message>
        <source>Event %1</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>Evento %1</translation>
    </message>
    <message>
        <source>Shared event</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>Evento común</translation>
    </message>
    <message>
        <source>In no fight</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>En ningún combate</translation>
    </message>
    <message>
        <source>Never chosen</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>Nunca elegida</translation>
    </message>
    <message>
        <source>Shared event, never called</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>Evento común, nunca llamado</translation>
    </message>
    <message>
        <source>Shared event, in no fight</source>
        <extracomment>engine/lab/balance/usage_ledger.cpp</extracomment>
        <translation>Evento común, en ningún combate</translation>
    </message>
    <message>
        <source>Seed %1 of “%2” shows it.</source>
        <extracomment>engine/lab/simulation/battle_series.cpp</extracomment>
        <translation>La semilla %1 de «%2» lo muestra.</translation>
    </message>
    <message>
        <source>%1 at level %2</source>
        <extracomment>engine/lab/simulation/simulation_setup.cpp</extracomment>
        <translation>%1 a nivel %2</translation>
    </message>
    <message>
        <source>The stock bots are novice, sensible, expert, first-attack and random.</source>
        <extracomment>engine/lab/simulation/simulation_setup.cpp</extracomment>
        <translation>Los bots de serie son novice, sensible, expert, first-attack y random.</translation>
    </message>
    <message>
        <source>%1 is not a Battlewright %2.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 no es un archivo de Battlewright de tipo %2.</translation>
    </message>
    <message>
        <source>%1 has no version. Its “version” should be a number, without quotes.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 no tiene versión. Su «version» debería ser un número, sin comillas.</translation>
    </message>
    <message>
        <source>%1 is too large: %2 unpacks to more than the limit of %3 MB.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 es demasiado grande: %2 descomprimido supera el límite de %3 MB.</translation>
    </message>
    <message>
        <source>%1 is too large: a project may hold at most %2 records of a kind.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 es demasiado grande: un proyecto admite como mucho %2 registros de un tipo.</translation>
    </message>
    <message>
        <source>%1 is damaged: its content does not match its manifest. Export it again.</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 está dañado: su contenido no coincide con su manifiesto. Vuelve a exportarlo.</translation>
    </message>
    <message>
        <source>%1 is damaged. Export it again. (%2)</source>
        <extracomment>engine/pack/manifest.cpp</extracomment>
        <translation>%1 está dañado. Vuelve a exportarlo. (%2)</translation>
    </message>
    <message>
        <source>%1 is damaged: it lacks %2. Export it again.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 está dañado: le falta %2. Vuelve a exportarlo.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2 cannot be unpacked. Export it again.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 está dañado: no se puede descomprimir %2. Vuelve a exportarlo.</translation>
    </message>
    <message>
        <source>%1 is damaged: the asset “%2” cannot be unpacked. Copy or export it again.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 está dañado: no se puede descomprimir el recurso «%2». Vuelve a copiarlo o exportarlo.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is 4 GB.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 es demasiado grande: el límite es 4 GB.</translation>
    </message>
    <message>
        <source>%1 is too large: it unpacks to more than the limit of 4 GB.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 es demasiado grande: descomprimido supera el límite de 4 GB.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short. Copy or export it again.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 está dañado o incompleto. Vuelve a copiarlo o exportarlo.</translation>
    </message>
    <message>
        <source>%1 is not a Battlewright pack.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 no es un paquete de Battlewright.</translation>
    </message>
    <message>
        <source>%1 is not a Battlewright pack, or any other file.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>%1 no es un paquete de Battlewright ni ningún otro archivo.</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>No se pudo leer %1.</translation>
    </message>
    <message>
        <source>The bytes of the asset %1 are missing.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>Faltan los bytes del recurso %1.</translation>
    </message>
    <message>
        <source>A pack holds at most 256 MB in one asset, and 4 GB in all.</source>
        <extracomment>engine/pack/pack.cpp</extracomment>
        <translation>Un paquete admite como mucho 256 MB en un recurso y 4 GB en total.</translation>
    </message>
    <message>
        <source>It should be a whole number from 0, in quotes.</source>
        <extracomment>engine/pack/replay_file.cpp</extracomment>
        <translation>Debería ser un número entero desde 0, entre comillas.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2 MB.</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 es demasiado grande: el límite es %2 MB.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short. (%2)</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 está dañado o incompleto. (%2)</translation>
    </message>
    <message>
        <source>%1 does not hold a %2.</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 no contiene esto: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not match its checksum.</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 está dañado: no coincide con su suma de comprobación.</translation>
    </message>
    <message>
        <source>%1 is damaged. (%2)</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 está dañado. (%2)</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds the wrong kind of replay.</source>
        <extracomment>engine/pack/save_file.cpp</extracomment>
        <translation>%1 está dañado: contiene un tipo de repetición incorrecto.</translation>
    </message>
    <message>
        <source>The project has no route. Add one.</source>
        <extracomment>engine/route/prepared_route.cpp</extracomment>
        <translation>El proyecto no tiene ninguna ruta. Añade una.</translation>
    </message>
    <message>
        <source>This must be a number, without quotes.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Debe ser un número, sin comillas.</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Debe ser un número.</translation>
    </message>
    <message>
        <source>This must be a whole number, not %1.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Debe ser un número entero, no %1.</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Este número es demasiado grande.</translation>
    </message>
    <message>
        <source>This must be one of: %1.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Debe ser uno de estos: %1.</translation>
    </message>
    <message>
        <source>A colour is written as #rrggbb or #rrggbbaa.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Un color se escribe #rrggbb o #rrggbbaa.</translation>
    </message>
    <message>
        <source>“%1” is not a field here.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>«%1» no es un campo de aquí.</translation>
    </message>
    <message>
        <source>Steps may be nested at most %1 deep.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Los pasos admiten como mucho %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>“%1” is not a type of %2.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>«%1» no es un tipo de %2.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Usa uno de estos: %1.</translation>
    </message>
    <message>
        <source>This must be an object, in { }.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Debe ser un objeto, entre { }.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Debe ser true o false.</translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <extracomment>engine/schema/conform.cpp</extracomment>
        <translation>Debe ser texto, entre comillas.</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>JSON no tiene comentarios.</translation>
    </message>
    <message>
        <source>Remove the comma before the bracket.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>Quita la coma antes del cierre.</translation>
    </message>
    <message>
        <source>Text goes in straight double quotes.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>El texto va entre comillas dobles rectas.</translation>
    </message>
    <message>
        <source>“%1” is given twice in one object. Keep one.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>«%1» aparece dos veces en un objeto. Deja una.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>Esto no es JSON válido: %1.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep. Steps may be nested at most %2 deep.</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>El JSON tiene más de %1 niveles de anidación. Los pasos admiten como mucho %2.</translation>
    </message>
    <message>
        <source>no number</source>
        <extracomment>engine/schema/json.cpp</extracomment>
        <translation>ningún número</translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <extracomment>engine/schema/problem.cpp</extracomment>
        <translation>%1, columna %2</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <extracomment>engine/schema/problem.cpp</extracomment>
        <translation>¿Querías decir «%1»?</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Type one of those.</source>
        <extracomment>engine/schema/typed.cpp</extracomment>
        <translation>«%1» podría ser %2 o %3. Escribe uno de los dos.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <extracomment>engine/schema/typed.cpp</extracomment>
        <translation>«%1» no es ni true ni false.</translation>
    </message>
    <message>
        <source>The least is %1.</source>
        <extracomment>engine/schema/typed.cpp</extracomment>
        <translation>El mínimo es %1.</translation>
    </message>
    <message>
        <source>There is no “%1” inside this field.</source>
        <extracomment>engine/schema/walk.cpp</extracomment>
        <translation>No hay «%1» dentro de este campo.</translation>
    </message>
    <message>
        <source>The list has no position “%1”: it holds %2, counted from 0.</source>
        <extracomment>engine/schema/walk.cpp</extracomment>
        <translation>La lista no tiene la posición «%1»: contiene %2, contados desde 0.</translation>
    </message>
    <message>
        <source>The font “%1” lacks these characters, so another font shows them: %2</source>
        <extracomment>engine/stage/language_problems.cpp</extracomment>
        <translation>A la fuente «%1» le faltan estos caracteres, así que los muestra otra: %2</translation>
    </message>
    <message>
        <source>“%1” does not fit in this language, and is cut short.</source>
        <extracomment>engine/stage/language_problems.cpp</extracomment>
        <translation>«%1» no cabe en este idioma y se corta.</translation>
    </message>
    <message>
        <source>“%1” does not fit, and is cut short. Worst case shows it.</source>
        <extracomment>engine/stage/sample_battle.cpp</extracomment>
        <translation>«%1» no cabe y se corta. Peor caso lo muestra.</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Golpe crítico</translation>
    </message>
    <message>
        <source>To hit</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Para acertar</translation>
    </message>
    <message>
        <source>To evade</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Para esquivar</translation>
    </message>
    <message>
        <source>To counter</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Para contraatacar</translation>
    </message>
    <message>
        <source>To reflect</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Para reflejar</translation>
    </message>
    <message>
        <source>The step&apos;s chance</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>La probabilidad del paso</translation>
    </message>
    <message>
        <source>%1, after the target&apos;s rate</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>%1, tras la tasa del objetivo</translation>
    </message>
    <message>
        <source>%1, from the attack</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>%1, por el ataque</translation>
    </message>
    <message>
        <source>To shake off %1</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Para librarse de %1</translation>
    </message>
    <message>
        <source>An extra action</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Una acción extra</translation>
    </message>
    <message>
        <source>To escape</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Para huir</translation>
    </message>
    <message>
        <source>Dropped by %1</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Lo suelta %1</translation>
    </message>
    <message>
        <source>To recruit</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Para reclutar</translation>
    </message>
    <message>
        <source>Stacks</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Acumulación</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Duration</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Percent of the damage drained</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Porcentaje del daño drenado</translation>
    </message>
    <message>
        <source>Cost</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Regeneration</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Regeneración</translation>
    </message>
    <message>
        <source>Experience</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Experiencia</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>Valor</translation>
    </message>
    <message>
        <source>%1, rolled %2</source>
        <extracomment>engine/wording/calculation_reason.cpp</extracomment>
        <translation>%1, salió %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>engine/wording/choice_text.cpp</extracomment>
        <translation>%1 sobre %2</translation>
    </message>
    <message>
        <source>Move to column %1, row %2</source>
        <extracomment>engine/wording/choice_text.cpp</extracomment>
        <translation>Ir a la columna %1, fila %2</translation>
    </message>
    <message>
        <source>Let %1 act</source>
        <extracomment>engine/wording/choice_text.cpp</extracomment>
        <translation>Dejar actuar a %1</translation>
    </message>
    <message>
        <source>End turn</source>
        <extracomment>engine/wording/choice_text.cpp</extracomment>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>Nothing was worked out or rolled here.</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>Aquí no se calculó ni se tiró nada.</translation>
    </message>
    <message>
        <source>Up to its maximum</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>Hasta su máximo</translation>
    </message>
    <message>
        <source>Below 0, so it counts as 0.</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>Menor que 0, así que cuenta como 0.</translation>
    </message>
    <message>
        <source>Rounded</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>Redondeado</translation>
    </message>
    <message>
        <source>%1 is immune</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>%1 es inmune</translation>
    </message>
    <message>
        <source>The whole pool</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>Todo el medidor</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>Queda</translation>
    </message>
    <message>
        <source>Needed for level %1</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>Necesaria para el nivel %1</translation>
    </message>
    <message>
        <source>Forced by a step</source>
        <extracomment>engine/wording/explanation.cpp</extracomment>
        <translation>Forzado por un paso</translation>
    </message>
    <message>
        <source>Not its turn in the rotation.</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>No le toca en la rotación.</translation>
    </message>
    <message>
        <source>Not tested: the rotation comes first.</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>Sin comprobar: la rotación va antes.</translation>
    </message>
    <message>
        <source>Not tested: a rule of higher priority held.</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>Sin comprobar: se cumplió una regla de mayor prioridad.</translation>
    </message>
    <message>
        <source>With no rules to follow, or in a state that takes control, it attacks.</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>Sin reglas que seguir, o en un estado que toma el control, ataca.</translation>
    </message>
    <message>
        <source>Entry %1 of the rotation</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>Entrada %1 de la rotación</translation>
    </message>
    <message>
        <source>Priority %1, weight %2</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>Prioridad %1, peso %2</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>engine/wording/odds.cpp</extracomment>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>%1 equips %2</source>
        <extracomment>engine/wording/party_changes.cpp</extracomment>
        <translation>%1 se equipa %2</translation>
    </message>
    <message>
        <source>%1 takes off %2</source>
        <extracomment>engine/wording/party_changes.cpp</extracomment>
        <translation>%1 se quita %2</translation>
    </message>
    <message>
        <source>%1 swaps places with %2</source>
        <extracomment>engine/wording/party_changes.cpp</extracomment>
        <translation>%1 cambia de sitio con %2</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <extracomment>engine/wording/party_changes.cpp</extracomment>
        <translation>%1 usa %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is %3</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>%2 de %1 es %3</translation>
    </message>
    <message>
        <source>there is no such battler</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>no hay tal combatiente</translation>
    </message>
    <message>
        <source>the count is %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>el número es %1</translation>
    </message>
    <message>
        <source>it is turn %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>es el turno %1</translation>
    </message>
    <message>
        <source>it is own turn %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>es el turno propio %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>the party has %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>el grupo tiene %1</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>salió %1</translation>
    </message>
    <message>
        <source>Tweak skipped: this battle has no “%1”%2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>Retoque omitido: este combate no tiene «%1»%2</translation>
    </message>
    <message>
        <source>Tweak: %1 set to %2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>Retoque: %1 fijado en %2</translation>
    </message>
    <message>
        <source>Tweak: %1 given to %2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>Retoque: %1 dado a %2</translation>
    </message>
    <message>
        <source>Tweak: %1 taken from %2</source>
        <extracomment>engine/wording/reason.cpp</extracomment>
        <translation>Retoque: %1 quitado a %2</translation>
    </message>
    <message>
        <source>%1 now costs %2 %3; %4 has %5</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1 cuesta ahora %2 %3; %4 tiene %5</translation>
    </message>
    <message>
        <source>the party</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>el grupo</translation>
    </message>
    <message>
        <source>%1 can no longer use %2.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1 ya no puede usar %2.</translation>
    </message>
    <message>
        <source>%1 can no longer move to column %2, row %3.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1 ya no puede ir a la columna %2, fila %3.</translation>
    </message>
    <message>
        <source>%1 can no longer run away.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1 ya no puede huir.</translation>
    </message>
    <message>
        <source>The answer given here no longer fits.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>La respuesta dada aquí ya no encaja.</translation>
    </message>
    <message>
        <source>%1 can no longer make the same choice.</source>
        <extracomment>engine/wording/refusals.cpp</extracomment>
        <translation>%1 ya no puede elegir lo mismo.</translation>
    </message>
    <message>
        <source>the party has now lost here</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>ahora el grupo ha perdido aquí</translation>
    </message>
    <message>
        <source>the party has now reached the goal</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>ahora el grupo ha llegado a la meta</translation>
    </message>
    <message>
        <source>The replay stops on turn %1: %2.</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>La repetición se detiene en el turno %1: %2.</translation>
    </message>
    <message>
        <source>The replay stops on turn %1: it has no more choices for %2.</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>La repetición se detiene en el turno %1: no tiene más decisiones para %2.</translation>
    </message>
    <message>
        <source>The replay stops after %1 of its steps: %2.</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>La repetición se detiene tras %1 de sus pasos: %2.</translation>
    </message>
    <message>
        <source>the party now meets %1, which it did not fight here</source>
        <extracomment>engine/wording/replay_notes.cpp</extracomment>
        <translation>ahora el grupo se encuentra con %1, que no combatió aquí</translation>
    </message>
    <message>
        <source>no such battler is in the fight</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>no hay tal combatiente en el combate</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is %3%</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%2 de %1 está al %3%</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1 está activado</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1 está desactivado</translation>
    </message>
    <message>
        <source>the battle has begun</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>el combate ha empezado</translation>
    </message>
    <message>
        <source>the battle is about to begin</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>el combate va a empezar</translation>
    </message>
    <message>
        <source>the clock is at %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>el reloj marca %1</translation>
    </message>
    <message>
        <source>%1 is at %2</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1 está en %2</translation>
    </message>
    <message>
        <source>%1 is not running</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>%1 no está en marcha</translation>
    </message>
    <message>
        <source>When %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>Cuando %1</translation>
    </message>
    <message>
        <source>not yet</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>aún no</translation>
    </message>
    <message>
        <source>rolled each time</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>se tira cada vez</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>Solo si %1</translation>
    </message>
    <message>
        <source>or %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>o %1</translation>
    </message>
    <message>
        <source>and %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>y %1</translation>
    </message>
    <message>
        <source>did not run: its moment has passed</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>no se ejecutó: su momento pasó</translation>
    </message>
    <message>
        <source>waiting for its next test</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>espera su próxima comprobación</translation>
    </message>
    <message>
        <source>waiting: %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>en espera: %1</translation>
    </message>
    <message>
        <source>waiting until %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>espera a que: %1</translation>
    </message>
    <message>
        <source>ran on turn %1</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>se ejecutó en el turno %1</translation>
    </message>
    <message>
        <source>ran %1 times, last on turn %2</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>se ejecutó %1 veces, la última en el turno %2</translation>
    </message>
    <message>
        <source>did not run before the end</source>
        <extracomment>engine/wording/why_not.cpp</extracomment>
        <translation>no se ejecutó antes del final</translation>
    </message>
    <message>
        <source>%1 of %2 goals is met.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Se cumple %1 de %2 metas.</translation>
    </message>
    <message>
        <source>%1 of %2 goals are met.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Se cumplen %1 de %2 metas.</translation>
    </message>
    <message>
        <source>The expert&apos;s one is not judged without a deep run.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>La del experto no se evalúa sin una ejecución a fondo.</translation>
    </message>
    <message>
        <source>The expert&apos;s %1 are not judged without a deep run.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Las %1 del experto no se evalúan sin una ejecución a fondo.</translation>
    </message>
    <message>
        <source>%1 fight has errors.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 combate tiene errores.</translation>
    </message>
    <message>
        <source>%1 fights have errors.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 combates tienen errores.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <extracomment>reports and explanations</extracomment>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <extracomment>reports and explanations</extracomment>
        <translation>como mucho %1</translation>
    </message>
    <message>
        <source>%1% wins</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1% de victorias</translation>
    </message>
    <message>
        <source>%1% life left</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1% de vida final</translation>
    </message>
    <message>
        <source>No value from %1 to %2 gives %3. The nearest is %4, with %5.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Ningún valor de %1 a %2 da %3. El más cercano es %4, con %5.</translation>
    </message>
    <message>
        <source>No value gives %1: the figure jumps past it. The nearest is %2, with %3.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Ningún valor da %1: la cifra se lo salta. El más cercano es %2, con %3.</translation>
    </message>
    <message>
        <source>%1 is weak to %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 es débil ante %2</translation>
    </message>
    <message>
        <source>%1 resists %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 resiste %2</translation>
    </message>
    <message>
        <source>%1 is neutral to %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 es neutral ante %2</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 tiene %2</translation>
    </message>
    <message>
        <source>%1 lacks %2</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 no tiene %2</translation>
    </message>
    <message>
        <source>Held: %1 (%2)</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Se cumplió: %1 (%2)</translation>
    </message>
    <message>
        <source>Needs: %1 (%2)</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Requiere: %1 (%2)</translation>
    </message>
    <message>
        <source>%1 uses %2 on %3</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 usa %2 sobre %3</translation>
    </message>
    <message>
        <source>Tweak: %1&apos;s %2 set to %3</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Retoque: %2 de %1 fijado en %3</translation>
    </message>
    <message>
        <source>it goes on to column %1, row %2, which is now off the map</source>
        <extracomment>reports and explanations</extracomment>
        <translation>sigue a la columna %1, fila %2, que ahora está fuera del mapa</translation>
    </message>
    <message>
        <source>it goes on to column %1, row %2, which is now a wall</source>
        <extracomment>reports and explanations</extracomment>
        <translation>sigue a la columna %1, fila %2, que ahora es un muro</translation>
    </message>
    <message>
        <source>it goes on to column %1, row %2, which is no longer next to the party</source>
        <extracomment>reports and explanations</extracomment>
        <translation>sigue a la columna %1, fila %2, que ya no está junto al grupo</translation>
    </message>
    <message>
        <source>The replay stops on turn %1: it has no more choices for questions.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>La repetición se detiene en el turno %1: no tiene más respuestas para las preguntas.</translation>
    </message>
    <message>
        <source>Wins %1.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Gana el %1.</translation>
    </message>
    <message>
        <source>Takes %1 turns.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Dura %1 turnos.</translation>
    </message>
    <message>
        <source>Leaves %1 life.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Deja el %1 de vida.</translation>
    </message>
    <message>
        <source>No victory, so no life is left.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Sin victorias, no queda vida.</translation>
    </message>
    <message>
        <source>Wins %1; the goal is %2.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Gana el %1; la meta es %2.</translation>
    </message>
    <message>
        <source>Takes %1 turns; the goal is %2.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Dura %1 turnos; la meta es %2.</translation>
    </message>
    <message>
        <source>Leaves %1 life; the goal is %2.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Deja el %1 de vida; la meta es %2.</translation>
    </message>
    <message>
        <source>No victory, so no life is left; the goal is %1.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Sin victorias, no queda vida; la meta es %1.</translation>
    </message>
    <message>
        <source>%1 battles in all: %2 for each goal and %3 for the expert, from seed %4.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 combates en total: %2 por meta y %3 para el experto, desde la semilla %4.</translation>
    </message>
    <message>
        <source>did not run: its condition did not hold</source>
        <extracomment>reports and explanations</extracomment>
        <translation>no se ejecutó: su condición no se cumplió</translation>
    </message>
    <message>
        <source>did not run: its condition did not hold; %1</source>
        <extracomment>reports and explanations</extracomment>
        <translation>no se ejecutó: su condición no se cumplió; %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>reports and explanations</extracomment>
        <translation>por %1</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>reports and explanations</extracomment>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>reports and explanations</extracomment>
        <translation>no</translation>
    </message>
    <message>
        <source>past</source>
        <extracomment>reports and explanations</extracomment>
        <translation>pasado</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>reports and explanations</extracomment>
        <translation>elegida</translation>
    </message>
    <message>
        <source>new</source>
        <extracomment>reports and explanations</extracomment>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>added</source>
        <extracomment>reports and explanations</extracomment>
        <translation>añadido</translation>
    </message>
    <message>
        <source>removed</source>
        <extracomment>reports and explanations</extracomment>
        <translation>quitado</translation>
    </message>
    <message>
        <source>nothing</source>
        <extracomment>reports and explanations</extracomment>
        <translation>nada</translation>
    </message>
    <message>
        <source>novice</source>
        <extracomment>reports and explanations</extracomment>
        <translation>novato</translation>
    </message>
    <message>
        <source>sensible</source>
        <extracomment>reports and explanations</extracomment>
        <translation>sensato</translation>
    </message>
    <message>
        <source>expert</source>
        <extracomment>reports and explanations</extracomment>
        <translation>experto</translation>
    </message>
    <message>
        <source>first-attack</source>
        <extracomment>reports and explanations</extracomment>
        <translation>ataque simple</translation>
    </message>
    <message>
        <source>random</source>
        <extracomment>reports and explanations</extracomment>
        <translation>aleatorio</translation>
    </message>
    <message>
        <source>Another file here has the same key. Keep one.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>Otro archivo de aquí tiene la misma clave. Deja uno.</translation>
    </message>
    <message>
        <source>%1 holds another project, or changes that did not come from this one: %2.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 contiene otro proyecto, o cambios que no vinieron de este: %2.</translation>
    </message>
    <message>
        <source>“%1” repeats column %2. Keep one of them.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>«%1» repite la columna %2. Conserva una de las dos.</translation>
    </message>
    <message>
        <source>%1 battles in all: %2 for each goal, from seed %3.</source>
        <extracomment>reports and explanations</extracomment>
        <translation>%1 combates en total: %2 por meta, desde la semilla %3.</translation>
    </message>
    <message>
        <source>Maps that cannot be read give no troop its background</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Los mapas que no se pueden leer no dan su fondo a ninguna tropa</translation>
    </message>
    <message>
        <source>Codes in text that have no counterpart are left out</source>
        <extracomment>app/exchange/rpgmaker/conversion.cpp</extracomment>
        <translation>Los códigos del texto que no tienen equivalente se omiten</translation>
    </message>
    <message>
        <source>It was removed here, and edited in RPG Maker.</source>
        <extracomment>app/exchange/writeback/bring_in.cpp</extracomment>
        <translation>Se eliminó aquí y se editó en RPG Maker.</translation>
    </message>
    <message>
        <source>It was edited here, and deleted in RPG Maker.</source>
        <extracomment>app/exchange/writeback/bring_in.cpp</extracomment>
        <translation>Se editó aquí y se eliminó en RPG Maker.</translation>
    </message>
    <message>
        <source>It was deleted in RPG Maker, but stays because “%1” uses it.</source>
        <extracomment>app/exchange/writeback/bring_in.cpp</extracomment>
        <translation>Se eliminó en RPG Maker, pero se queda porque “%1” lo usa.</translation>
    </message>
    <message>
        <source>It differs from the game, but may have been edited here, so it stays.</source>
        <extracomment>app/exchange/writeback/bring_in.cpp</extracomment>
        <translation>Difiere del juego, pero quizá se editó aquí, así que se queda.</translation>
    </message>
    <message>
        <source>It is “%1” here, and “%2” in RPG Maker.</source>
        <extracomment>app/exchange/writeback/core/plan.cpp</extracomment>
        <translation>Es “%1” aquí, y “%2” en RPG Maker.</translation>
    </message>
    <message>
        <source>It is “%1” here, and was removed in RPG Maker.</source>
        <extracomment>app/exchange/writeback/core/plan.cpp</extracomment>
        <translation>Es “%1” aquí, y se quitó en RPG Maker.</translation>
    </message>
    <message>
        <source>It was removed here, and is “%1” in RPG Maker.</source>
        <extracomment>app/exchange/writeback/core/plan.cpp</extracomment>
        <translation>Se quitó aquí, y es “%1” en RPG Maker.</translation>
    </message>
    <message>
        <source>%1 has changed since it was compared. Close RPG Maker, and try again.</source>
        <extracomment>app/exchange/writeback/game_files.cpp</extracomment>
        <translation>%1 ha cambiado desde que se comparó. Cierra RPG Maker y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The project does not have this. Its row stays in the game.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>El proyecto no tiene esto. Su fila se queda en el juego.</translation>
    </message>
    <message>
        <source>It was removed here. Its row stays, since the game&apos;s maps may use it.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>Se eliminó aquí. Su fila se queda, porque los mapas del juego podrían usarla.</translation>
    </message>
    <message>
        <source>It was added here, and has no enemy that RPG Maker has a row for.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>Se añadió aquí, y no tiene ningún enemigo con fila en RPG Maker.</translation>
    </message>
    <message>
        <source>It was added here, and the game has no free row for it. Raise that table&apos;s maximum in RPG Maker.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>Se añadió aquí, y el juego no tiene una fila libre. Sube el máximo de esa tabla en RPG Maker.</translation>
    </message>
    <message>
        <source>It was added here. Add switches and variables in RPG Maker, and then bring them in.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>Se añadió aquí. Añade interruptores y variables en RPG Maker, y luego tráelos.</translation>
    </message>
    <message>
        <source>The import made this copy of another record. Edit that one.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>La importación hizo esta copia de otro registro. Edita ese.</translation>
    </message>
    <message>
        <source>Its new row takes its picture, price and the like from “%1”, but no note.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>Su nueva fila toma la imagen, el precio y demás de “%1”, pero no la nota.</translation>
    </message>
    <message>
        <source>Its new row has no picture, icon, animation or price. Set what it needs in RPG Maker.</source>
        <extracomment>app/exchange/writeback/proposal.cpp</extracomment>
        <translation>Su nueva fila no tiene imagen, icono, animación ni precio. Pon lo que necesite en RPG Maker.</translation>
    </message>
    <message>
        <source>RPG Maker has one formula for each skill or item.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>RPG Maker tiene una sola fórmula por habilidad u objeto.</translation>
    </message>
    <message>
        <source>RPG Maker has one TP gain for each skill or item.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>RPG Maker tiene una sola ganancia de TP por habilidad u objeto.</translation>
    </message>
    <message>
        <source>RPG Maker runs the formula, the effects and the TP gain in that order, and all of them with each hit. The steps here differ from that.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>RPG Maker ejecuta la fórmula, los efectos y la ganancia de TP en ese orden, y todos con cada golpe. Los pasos de aquí difieren de eso.</translation>
    </message>
    <message>
        <source>RPG Maker has no effect that does exactly this.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>RPG Maker no tiene un efecto que haga exactamente esto.</translation>
    </message>
    <message>
        <source>This replaces “%1”, which could not be imported in full.</source>
        <extracomment>app/exchange/writeback/rows/effects.cpp</extracomment>
        <translation>Esto sustituye a “%1”, que no se pudo importar entera.</translation>
    </message>
    <message>
        <source>RPG Maker keeps only its eight parameters here. Give it a trait for this stat.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>RPG Maker solo guarda aquí sus ocho parámetros. Dale un rasgo para este atributo.</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s rating, which is the priority here, goes from 1 to 9.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>La clasificación de RPG Maker, que aquí es la prioridad, va de 1 a 9.</translation>
    </message>
    <message>
        <source>An action pattern has a skill, a rating and at most one test: of the turn, its own HP, MP or state, the party&apos;s level or a switch. It has no aim or weight.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>Un patrón de acción tiene una habilidad, una clasificación y como mucho una condición: del turno, de sus HP, MP o estado, del nivel del grupo o de un interruptor. No tiene blanco ni peso.</translation>
    </message>
    <message>
        <source>RPG Maker has room for three drops.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>RPG Maker tiene sitio para tres recompensas.</translation>
    </message>
    <message>
        <source>In RPG Maker a drop is one of the game&apos;s own items, and its chance is 1 in a whole number up to 1000, such as 50 or 100 / 3.</source>
        <extracomment>app/exchange/writeback/rows/enemies.cpp</extracomment>
        <translation>En RPG Maker una recompensa es un objeto del propio juego, y su probabilidad es 1 entre un entero hasta 1000, como 50 o 100 / 3.</translation>
    </message>
    <message>
        <source>In RPG Maker this hero could not wear all of these.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>En RPG Maker este héroe no podría llevar todo esto.</translation>
    </message>
    <message>
        <source>RPG Maker holds a whole number for each level, so the curve&apos;s values are rounded.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>RPG Maker guarda un entero por nivel, así que los valores de la curva se redondean.</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s experience curve has one shape, and only its four numbers can change.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>La curva de experiencia de RPG Maker tiene una sola forma, y solo pueden cambiar sus cuatro números.</translation>
    </message>
    <message>
        <source>In RPG Maker a class learns one of the game&apos;s own skills, at a level from 1 to 99.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>En RPG Maker una clase aprende una habilidad del propio juego, en un nivel de 1 a 99.</translation>
    </message>
    <message>
        <source>In RPG Maker every hero has one of the game&apos;s own classes.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>En RPG Maker cada héroe tiene una de las clases del propio juego.</translation>
    </message>
    <message>
        <source>In RPG Maker a hero&apos;s stats come from its class. Edit the class&apos;s curves.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>En RPG Maker los atributos de un héroe vienen de su clase. Edita las curvas de la clase.</translation>
    </message>
    <message>
        <source>In RPG Maker a hero&apos;s skills come from its class, or from a trait that grants one.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>En RPG Maker las habilidades de un héroe vienen de su clase, o de un rasgo que las dé.</translation>
    </message>
    <message>
        <source>In RPG Maker a weapon has the first slot, and armour has one of the game&apos;s other slots.</source>
        <extracomment>app/exchange/writeback/rows/heroes.cpp</extracomment>
        <translation>En RPG Maker un arma va en la primera ranura, y una armadura en otra de las del juego.</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s formulas have nothing for “%1”.</source>
        <extracomment>app/exchange/writeback/rows/javascript.cpp</extracomment>
        <translation>Las fórmulas de RPG Maker no tienen nada para “%1”.</translation>
    </message>
    <message>
        <source>In RPG Maker an enemy has no level, so there the formula gives 0 for one.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>En RPG Maker un enemigo no tiene nivel, así que allí la fórmula da 0 con uno.</translation>
    </message>
    <message>
        <source>RPG Maker also applies the user&apos;s MP cost rate.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPG Maker aplica además la tasa de coste de MP del usuario.</translation>
    </message>
    <message>
        <source>RPG Maker also applies the user&apos;s TP charge rate.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPG Maker aplica además la tasa de carga de TP del usuario.</translation>
    </message>
    <message>
        <source>RPG Maker also applies the target&apos;s debuff rate, and luck.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPG Maker aplica además la tasa de debilitación del objetivo, y la suerte.</translation>
    </message>
    <message>
        <source>RPG Maker also applies luck to the chance.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPG Maker aplica además la suerte a la probabilidad.</translation>
    </message>
    <message>
        <source>RPG Maker also applies the target&apos;s recovery effect and, for an item, the user&apos;s pharmacology.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPG Maker aplica además el efecto de recuperación del objetivo y, en un objeto, la farmacología del usuario.</translation>
    </message>
    <message>
        <source>In RPG Maker only a hero can know a skill.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>En RPG Maker solo un héroe puede conocer una habilidad.</translation>
    </message>
    <message>
        <source>RPG Maker gets the nearest place that it has, and never flips an enemy.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPG Maker recibe el sitio más cercano que tiene, y nunca voltea a un enemigo.</translation>
    </message>
    <message>
        <source>In RPG Maker only a certain hit ignores the target&apos;s rate for a state.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>En RPG Maker solo un golpe certero ignora la tasa del objetivo para un estado.</translation>
    </message>
    <message>
        <source>RPG Maker counts the turns of the battle or, in time progress, those of the enemy.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPG Maker cuenta los turnos del combate o, con progreso de tiempo, los del enemigo.</translation>
    </message>
    <message>
        <source>RPG Maker decides for itself whether to show the change.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>RPG Maker decide por sí mismo si muestra el cambio.</translation>
    </message>
    <message>
        <source>In RPG Maker healing raises the fallen if, and only if, it can be aimed at them.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>En RPG Maker una curación levanta a los caídos si, y solo si, puede dirigirse a ellos.</translation>
    </message>
    <message>
        <source>In RPG Maker a common event always runs after the action.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>En RPG Maker un evento común siempre se ejecuta tras la acción.</translation>
    </message>
    <message>
        <source>In RPG Maker the attack skill with the highest id wins.</source>
        <extracomment>app/exchange/writeback/rows/likeness.cpp</extracomment>
        <translation>En RPG Maker gana la habilidad de ataque con el ID más alto.</translation>
    </message>
    <message>
        <source>This stands for one of RPG Maker&apos;s own rules, which the game&apos;s data cannot change.</source>
        <extracomment>app/exchange/writeback/rows/list_rewrite.cpp</extracomment>
        <translation>Esto representa una regla del propio RPG Maker, que los datos del juego no pueden cambiar.</translation>
    </message>
    <message>
        <source>It stays in the game, because what replaces it here cannot be written.</source>
        <extracomment>app/exchange/writeback/rows/list_rewrite.cpp</extracomment>
        <translation>Se queda en el juego, porque lo que lo sustituye aquí no se puede escribir.</translation>
    </message>
    <message>
        <source>In RPG Maker this does more than it does here.</source>
        <extracomment>app/exchange/writeback/rows/list_rewrite.cpp</extracomment>
        <translation>En RPG Maker esto hace más que aquí.</translation>
    </message>
    <message>
        <source>RPG Maker takes a whole number from %1 to %2 here.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>RPG Maker admite aquí un entero de %1 a %2.</translation>
    </message>
    <message>
        <source>RPG Maker takes a number from %1 to %2 here.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>RPG Maker admite aquí un número de %1 a %2.</translation>
    </message>
    <message>
        <source>The game&apos;s notes stay as they are, because plugins read them.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>Las notas del juego se quedan como están, porque los plugins las leen.</translation>
    </message>
    <message>
        <source>Events are not written back. Change them in RPG Maker.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>Los eventos no se escriben. Cámbialos en RPG Maker.</translation>
    </message>
    <message>
        <source>Pictures, sounds and other looks are not written back.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>Las imágenes, los sonidos y el resto del aspecto no se escriben.</translation>
    </message>
    <message>
        <source>RPG Maker has no place for this.</source>
        <extracomment>app/exchange/writeback/rows/row_draft.cpp</extracomment>
        <translation>RPG Maker no tiene sitio para esto.</translation>
    </message>
    <message>
        <source>RPG Maker cannot fill in this message. In MV it has to start with the battler&apos;s name.</source>
        <extracomment>app/exchange/writeback/rows/texts.cpp</extracomment>
        <translation>RPG Maker no puede rellenar este mensaje. En MV debe empezar por el nombre del combatiente.</translation>
    </message>
    <message>
        <source>RPG Maker does not know the codes in this text.</source>
        <extracomment>app/exchange/writeback/rows/texts.cpp</extracomment>
        <translation>RPG Maker no conoce los códigos de este texto.</translation>
    </message>
    <message>
        <source>The codes in the game&apos;s own text, such as colours, go with it.</source>
        <extracomment>app/exchange/writeback/rows/texts.cpp</extracomment>
        <translation>Los códigos del texto del juego, como los colores, se van con él.</translation>
    </message>
    <message>
        <source>RPG Maker has no trait that does exactly this. Its traits hold plain numbers, and name its own rows.</source>
        <extracomment>app/exchange/writeback/rows/traits.cpp</extracomment>
        <translation>RPG Maker no tiene un rasgo que haga exactamente esto. Sus rasgos llevan números simples y nombran sus propias filas.</translation>
    </message>
    <message>
        <source>In RPG Maker a state lasts for ever, or for a number of turns such as 3 or 3 + randomInt(2).</source>
        <extracomment>app/exchange/writeback/rows/traits.cpp</extracomment>
        <translation>En RPG Maker un estado dura para siempre, o un número de turnos como 3 o 3 + randomInt(2).</translation>
    </message>
    <message>
        <source>RPG Maker decides this itself for the state of death.</source>
        <extracomment>app/exchange/writeback/rows/traits.cpp</extracomment>
        <translation>RPG Maker decide esto por sí mismo para el estado de muerte.</translation>
    </message>
    <message>
        <source>RPG Maker has room for eight enemies in a troop.</source>
        <extracomment>app/exchange/writeback/rows/troops.cpp</extracomment>
        <translation>RPG Maker tiene sitio para ocho enemigos en una tropa.</translation>
    </message>
    <message>
        <source>In RPG Maker a troop&apos;s member is one of the game&apos;s own enemies, with no cell and no shields.</source>
        <extracomment>app/exchange/writeback/rows/troops.cpp</extracomment>
        <translation>En RPG Maker un miembro de una tropa es un enemigo del propio juego, sin celda y sin nadie a quien proteger.</translation>
    </message>
    <message>
        <source>Goals are for balancing here. RPG Maker has no use for them.</source>
        <extracomment>app/exchange/writeback/rows/troops.cpp</extracomment>
        <translation>Las metas sirven para equilibrar aquí. RPG Maker no las usa.</translation>
    </message>
    <message>
        <source>RPG Maker has one MP cost and one TP cost.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPG Maker tiene un coste de MP y uno de TP.</translation>
    </message>
    <message>
        <source>In RPG Maker a skill costs its user a whole number of MP or TP.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>En RPG Maker una habilidad cuesta a su usuario un número entero de MP o TP.</translation>
    </message>
    <message>
        <source>The only tag that RPG Maker has for a skill is one of the game&apos;s skill types.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>La única etiqueta que RPG Maker tiene para una habilidad es uno de los tipos de habilidad del juego.</translation>
    </message>
    <message>
        <source>RPG Maker can only keep a skill out of battles, or ask for one of two types of weapon.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPG Maker solo puede dejar una habilidad fuera de los combates, o pedir uno de dos tipos de arma.</translation>
    </message>
    <message>
        <source>In RPG Maker a hit that cannot miss or be evaded is a certain one.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>En RPG Maker un golpe que no puede fallar ni esquivarse es certero.</translation>
    </message>
    <message>
        <source>RPG Maker has no scope that picks exactly these targets.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>RPG Maker no tiene un alcance que elija exactamente estos objetivos.</translation>
    </message>
    <message>
        <source>In RPG Maker only damage and healing have an element: one of the game&apos;s own, or the user&apos;s.</source>
        <extracomment>app/exchange/writeback/rows/usables.cpp</extracomment>
        <translation>En RPG Maker solo el daño y la curación tienen elemento: uno del propio juego, o el del usuario.</translation>
    </message>
    <message>
        <source>To RPG Maker, a row with no name is a deleted one.</source>
        <extracomment>app/exchange/writeback/rows/writers.cpp</extracomment>
        <translation>Para RPG Maker, una fila sin nombre es una fila eliminada.</translation>
    </message>
    <message>
        <source>“%1” holds the game “%2”, but this project is from “%3”.</source>
        <extracomment>app/exchange/writeback/same_game.cpp</extracomment>
        <translation>“%1” contiene el juego “%2”, pero este proyecto viene de “%3”.</translation>
    </message>
    <message>
        <source>“%1” does not hold the game that this project is from, although its title fits.</source>
        <extracomment>app/exchange/writeback/same_game.cpp</extracomment>
        <translation>“%1” no contiene el juego del que viene este proyecto, aunque su título coincide.</translation>
    </message>
    <message>
        <source>Nothing was written, because both sides changed the same value.</source>
        <extracomment>app/exchange/writeback/write_back.cpp</extracomment>
        <translation>No se escribió nada, porque ambos lados cambiaron el mismo valor.</translation>
    </message>
    <message>
        <source>it is a link to a file elsewhere</source>
        <extracomment>app/storage/folder_swap.cpp</extracomment>
        <translation>es un enlace a un archivo de otro lugar</translation>
    </message>
    <message>
        <source>Its script may break it off</source>
        <extracomment>engine/lab/balance/balance_tables.cpp</extracomment>
        <translation>Su guion puede interrumpirlo</translation>
    </message>
    <message>
        <source>The formula has a mistake. Mend it first.</source>
        <extracomment>app/exchange/writeback/rows/javascript.cpp</extracomment>
        <translation>La fórmula tiene un error. Corrígelo primero.</translation>
    </message>
    <message>
        <source>In RPG Maker this follows from what is written. Bring in the game&apos;s changes to update it here.</source>
        <extracomment>app/exchange/writeback/side_effects.cpp</extracomment>
        <translation>En RPG Maker esto se deriva de lo que se escribe. Trae los cambios del juego para actualizarlo aquí.</translation>
    </message>
    <message>
        <source>The Godot project has both “%1” and “%2”. Rename or remove one.</source>
        <extracomment>app/exchange/export/export_godot.cpp</extracomment>
        <translation>El proyecto de Godot tiene tanto «%1» como «%2». Renombra o quita uno.</translation>
    </message>
    <message>
        <source>The Godot add-on is missing from %1. Install Battlewright again.</source>
        <extracomment>app/exchange/export/export_godot.cpp</extracomment>
        <translation>Falta el complemento de Godot en %1. Vuelve a instalar Battlewright.</translation>
    </message>
    <message>
        <source>%1 is a file. Choose a folder.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>%1 es un archivo. Elige una carpeta.</translation>
    </message>
    <message>
        <source>%1 is not empty, and has no project.godot. Choose the folder of a Godot project, or an empty one for a new game.</source>
        <extracomment>app/exchange/export/export_godot.cpp</extracomment>
        <translation>%1 no está vacía y no tiene project.godot. Elige la carpeta de un proyecto de Godot, o una vacía para un juego nuevo.</translation>
    </message>
    <message>
        <source>Godot cannot play Ogg Opus. Save this sound as Ogg Vorbis or WAV.</source>
        <extracomment>app/exchange/export/export_godot.cpp</extracomment>
        <translation>Godot no reproduce Ogg Opus. Guarda este sonido como Ogg Vorbis o WAV.</translation>
    </message>
    <message>
        <source>%1 is not empty, and is not an exported game. Choose a new or an empty folder.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>%1 no está vacía y no es un juego exportado. Elige una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the player for that system.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>%1 está dañado o no es el reproductor de ese sistema.</translation>
    </message>
    <message>
        <source>%1 is the player of another version of Battlewright. Replace it.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>%1 es el reproductor de otra versión de Battlewright. Sustitúyelo.</translation>
    </message>
    <message>
        <source>it lies outside the game&apos;s folder</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>está fuera de la carpeta del juego</translation>
    </message>
    <message>
        <source>The player for that system is not installed. Copy “%1” from the folder resources/players of Battlewright for Windows into “%2”.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>El reproductor de ese sistema no está instalado. Copia «%1» de la carpeta resources/players de Battlewright para Windows a «%2».</translation>
    </message>
    <message>
        <source>This disk cannot mark the game as a program. On Linux, allow it to run in the file&apos;s properties.</source>
        <extracomment>app/exchange/export/export_game.cpp</extracomment>
        <translation>Este disco no puede marcar el juego como programa. En Linux, permite su ejecución en las propiedades del archivo.</translation>
    </message>
    <message>
        <source>Its XML is not well formed</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>Su XML está mal formado</translation>
    </message>
    <message>
        <source>It has no size</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>No tiene tamaño</translation>
    </message>
    <message>
        <source>It has over a million elements</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>Tiene más de un millón de elementos</translation>
    </message>
    <message>
        <source>It could not be parsed</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>No se pudo analizar</translation>
    </message>
    <message>
        <source>resvg %1</source>
        <extracomment>app/media/svg_resvg.cpp</extracomment>
        <translation>resvg %1</translation>
    </message>
</context>
<context>
    <name>MoveActions</name>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move to the top</source>
        <translation>Mover al principio</translation>
    </message>
    <message>
        <source>Move to the bottom</source>
        <translation>Mover al final</translation>
    </message>
</context>
<context>
    <name>MoveMenu</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>NineSlices</name>
    <message>
        <source>Drop an image here</source>
        <translation>Suelta aquí una imagen</translation>
    </message>
    <message>
        <source>Drag the lines to just inside the frame. The corners keep their size, and the rest stretches.</source>
        <translation>Arrastra las líneas justo dentro del marco. Las esquinas mantienen su tamaño y el resto se estira.</translation>
    </message>
    <message>
        <source>Draw one small window, with its frame. It is stretched to the size of each.</source>
        <translation>Dibuja una ventana pequeña, con su marco. Se estira al tamaño de cada una.</translation>
    </message>
    <message>
        <source>Import a window image…</source>
        <translation>Importar imagen de ventana…</translation>
    </message>
</context>
<context>
    <name>OpponentsCard</name>
    <message>
        <source>Party</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>at level</source>
        <translation>a nivel</translation>
    </message>
    <message>
        <source>The heroes&apos; level</source>
        <translation>El nivel de los héroes</translation>
    </message>
    <message>
        <source>their own</source>
        <translation>el suyo</translation>
    </message>
</context>
<context>
    <name>PageHeader</name>
    <message>
        <source>Name it</source>
        <translation>Ponle nombre</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>No other record names this one yet.</source>
        <translation>Ningún otro registro nombra aún a este.</translation>
    </message>
    <message>
        <source>Choose the sprite</source>
        <translation>Elegir el sprite</translation>
    </message>
    <message>
        <source>+ Sprite</source>
        <translation>+ Sprite</translation>
    </message>
</context>
<context>
    <name>PartDetails</name>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>PasteButton</name>
    <message>
        <source>Paste %1</source>
        <translation>Pegar %1</translation>
    </message>
</context>
<context>
    <name>PhaseBar</name>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Drag where each phase starts</source>
        <translation>Arrastra dónde empieza cada fase</translation>
    </message>
    <message>
        <source>It fights one way from start to finish</source>
        <translation>Lucha igual de principio a fin</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>PlayerMenuCard</name>
    <message>
        <source>Browse it with the pointer or the arrow keys.</source>
        <translation>Recórrelo con el puntero o las flechas.</translation>
    </message>
    <message>
        <source>As seen by</source>
        <translation>Visto por</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>The hero&apos;s level</source>
        <translation>El nivel del héroe</translation>
    </message>
    <message>
        <source>own level</source>
        <translation>su nivel</translation>
    </message>
</context>
<context>
    <name>PreviewBattler</name>
    <message>
        <source>%1&apos;s stats</source>
        <translation>Atributos de %1</translation>
    </message>
    <message>
        <source>Shows or hides its stats.</source>
        <translation>Muestra u oculta sus atributos.</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%2 de %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Removes this state.</source>
        <translation>Quita este estado.</translation>
    </message>
    <message>
        <source>Give %1 a state</source>
        <translation>Dar un estado a %1</translation>
    </message>
    <message>
        <source>No state matches. States are made under States, in the side bar.</source>
        <translation>Ningún estado coincide. Se crean en Estados, en la barra lateral.</translation>
    </message>
</context>
<context>
    <name>PreviewBattlers</name>
    <message>
        <source>Type points, or a share such as 10%; + gives a state. Tweaks belong to this battle and never change the project.</source>
        <translation>Escribe puntos o una parte, como 10%; + da un estado. Los retoques son de este combate y nunca cambian el proyecto.</translation>
    </message>
</context>
<context>
    <name>PreviewChances</name>
    <message>
        <source>Chance to win</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>%1% to win</source>
        <translation>%1% de ganar</translation>
    </message>
    <message>
        <source>Go to where the fight turned</source>
        <translation>Ir a donde giró el combate</translation>
    </message>
    <message>
        <source>The fight turned here, %1. %2</source>
        <translation>El combate giró aquí, %1. %2</translation>
    </message>
</context>
<context>
    <name>PreviewControls</name>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Plays one action and pauses. A bot chooses if a menu is open.</source>
        <translation>Juega una acción y pausa. Si hay un menú abierto, elige un bot.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Starts again with the same seed.</source>
        <translation>Empieza de nuevo con la misma semilla.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Lets the sensible bot play the heroes.</source>
        <translation>Deja que el bot sensato maneje a los héroes.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Activar sonido</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
</context>
<context>
    <name>PreviewDetails</name>
    <message>
        <source>Log</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Battlers</source>
        <translation>Combatientes</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Why not</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Saves the choices made in this battle or on this route to a file, or plays such a file.</source>
        <translation>Guarda en un archivo las decisiones de este combate o ruta, o reproduce uno.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Open a replay…</source>
        <translation>Abrir una repetición…</translation>
    </message>
    <message>
        <source>Save this journey as a replay…</source>
        <translation>Guardar este viaje como repetición…</translation>
    </message>
    <message>
        <source>Save this battle as a replay…</source>
        <translation>Guardar este combate como repetición…</translation>
    </message>
    <message>
        <source>Give the room back to the stage</source>
        <translation>Devolver el espacio al escenario</translation>
    </message>
    <message>
        <source>Make more room for this panel</source>
        <translation>Dar más espacio a este panel</translation>
    </message>
    <message>
        <source>Walk into a fight to look into it.</source>
        <translation>Entra en un combate para examinarlo.</translation>
    </message>
    <message>
        <source>Select a troop to look into its battle.</source>
        <translation>Selecciona una tropa para examinar su combate.</translation>
    </message>
</context>
<context>
    <name>PreviewHint</name>
    <message>
        <source>The expert&apos;s choice shows here while a hero&apos;s menu is open.</source>
        <translation>La elección del experto aparece aquí mientras está abierto el menú de un héroe.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>%1: the chance to win after each choice, in %2 battles each.</source>
        <translation>%1: la probabilidad de ganar tras cada opción, en %2 combates cada una.</translation>
    </message>
    <message>
        <source>The expert&apos;s choice</source>
        <translation>La elección del experto</translation>
    </message>
</context>
<context>
    <name>PreviewLog</name>
    <message>
        <source>Up and Down pick a line, and Enter opens it.</source>
        <translation>Arriba y Abajo eligen una línea, e Intro la abre.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>PreviewLogLine</name>
    <message>
        <source>Show fewer</source>
        <translation>Mostrar menos</translation>
    </message>
    <message>
        <source>Show %1 with no effect</source>
        <translation>Mostrar %1 sin efecto</translation>
    </message>
    <message>
        <source>Rewind to here</source>
        <translation>Rebobinar hasta aquí</translation>
    </message>
</context>
<context>
    <name>PreviewPane</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Nothing to show yet.</source>
        <translation>Aún no hay nada que mostrar.</translation>
    </message>
    <message>
        <source>Add a troop, and it is fought here.</source>
        <translation>Añade una tropa y se combatirá aquí.</translation>
    </message>
    <message>
        <source>Back to the fight</source>
        <translation>Volver al combate</translation>
    </message>
    <message>
        <source>Showing “%1” on its own. The fight is kept.</source>
        <translation>Se muestra «%1» aparte. El combate se conserva.</translation>
    </message>
    <message>
        <source>Try the fight again</source>
        <translation>Repetir el combate</translation>
    </message>
    <message>
        <source>Go on from the last rest</source>
        <translation>Seguir desde el último descanso</translation>
    </message>
</context>
<context>
    <name>PreviewSetup</name>
    <message>
        <source>Party</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>The party that fights in this test.</source>
        <translation>El grupo que lucha en esta prueba.</translation>
    </message>
    <message>
        <source>Turn system</source>
        <translation>Sistema de turnos</translation>
    </message>
    <message>
        <source>The turn system for this test. The rules stay as they are.</source>
        <translation>El sistema de turnos de esta prueba. Las reglas no cambian.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language that the game is shown in.</source>
        <translation>El idioma en que se muestra el juego.</translation>
    </message>
    <message>
        <source>·  seed</source>
        <translation>·  semilla</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
</context>
<context>
    <name>PreviewTimeline</name>
    <message>
        <source>Left and Right move by an action, Page Up and Page Down by a turn. Space plays on.</source>
        <translation>Izquierda y Derecha mueven una acción; Re Pág y Av Pág, un turno. Espacio reanuda.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Click where to go, or press F6 and walk with the arrows</source>
        <translation>Clic en el destino, o F6 y flechas</translation>
    </message>
    <message>
        <source>Resume replays your choices</source>
        <translation>Seguir repite tus decisiones</translation>
    </message>
    <message>
        <source>Replaying recorded choices</source>
        <translation>Repitiendo las decisiones grabadas</translation>
    </message>
    <message>
        <source>Arrows choose · Enter confirms · Esc goes back · I inspects · R runs away</source>
        <translation>Flechas: elegir · Intro: aceptar · Esc: volver · I: examinar · R: huir</translation>
    </message>
    <message>
        <source>Arrows step · Page keys turn · Space plays</source>
        <translation>Flechas: acción · Re/Av Pág: turno · Espacio: jugar</translation>
    </message>
    <message>
        <source>Drag to rewind · F6 plays with the keys</source>
        <translation>Arrastra para rebobinar · F6: jugar con teclas</translation>
    </message>
    <message>
        <source>Forgets the choices and tweaks recorded after this point, and plays on.</source>
        <translation>Olvida las decisiones y retoques grabados desde aquí, y sigue jugando.</translation>
    </message>
    <message>
        <source>Choose afresh</source>
        <translation>Elegir de nuevo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
<context>
    <name>PreviewVariables</name>
    <message>
        <source>This battle uses no variables. Those that its events, skills and formulas name are listed here.</source>
        <translation>Este combate no usa variables. Aquí se listan las que nombran sus eventos, habilidades y fórmulas.</translation>
    </message>
    <message>
        <source>+ Another variable</source>
        <translation>+ Otra variable</translation>
    </message>
    <message>
        <source>There is no other. Variables are made under Variables, in the side bar.</source>
        <translation>No hay otra. Se crean en Variables, en la barra lateral.</translation>
    </message>
</context>
<context>
    <name>PreviewWhyNot</name>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>This troop has no events. Add them on its page, under Events.</source>
        <translation>Esta tropa no tiene eventos. Añádelos en su página, en Eventos.</translation>
    </message>
    <message>
        <source>%1&apos;s dimmed commands</source>
        <translation>Comandos atenuados de %1</translation>
    </message>
    <message>
        <source>Dimmed commands</source>
        <translation>Comandos atenuados</translation>
    </message>
    <message>
        <source>None: every command can be used.</source>
        <translation>Ninguno: todos los comandos se pueden usar.</translation>
    </message>
    <message>
        <source>They are listed while a hero&apos;s menu is open.</source>
        <translation>Se listan mientras está abierto el menú de un héroe.</translation>
    </message>
    <message>
        <source>For an enemy&apos;s choice, with its rules and their odds, open its action in the log.</source>
        <translation>Para ver la elección de un enemigo, con sus reglas y probabilidades, abre su acción en el historial.</translation>
    </message>
</context>
<context>
    <name>ProblemView</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Hide problems</source>
        <translation>Ocultar problemas</translation>
    </message>
    <message>
        <source>None. The project is ready to export.</source>
        <translation>Ninguno. El proyecto está listo para exportar.</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Mend the errors first. Click one to go to its field.</source>
        <translation>Corrige antes los errores. Haz clic en uno para ir a su campo.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>No se exportó nada</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 turnos</translation>
    </message>
    <message>
        <source>No change since the edit</source>
        <translation>Sin cambios desde la edición</translation>
    </message>
    <message>
        <source>%1 since the edit</source>
        <translation>%1 desde la edición</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Turns %1–%2</source>
        <translation>Turnos %1–%2</translation>
    </message>
    <message>
        <source>%1: %2 won, %3 not</source>
        <translation>%1: %2 ganados, %3 no</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Sensible</source>
        <translation>Sensato</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>%1 won of %2. The true rate is from %3% to %4%, 19 times in 20.</source>
        <translation>%1 ganados de %2. La tasa real está entre %3% y %4%, 19 de cada 20 veces.</translation>
    </message>
    <message>
        <source>%1 · goal %2</source>
        <translation>%1 · meta %2</translation>
    </message>
    <message>
        <source>%1 battles</source>
        <translation>%1 combates</translation>
    </message>
    <message>
        <source>The true rate is from %1% to %2%, 19 times in 20.</source>
        <translation>La tasa real está entre %1% y %2%, 19 de cada 20 veces.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>victorias</translation>
    </message>
    <message>
        <source>%1 life left</source>
        <translation>%1 de vida final</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>Vida final</translation>
    </message>
    <message>
        <source>Plays like a first attempt</source>
        <translation>Juega como en un primer intento</translation>
    </message>
    <message>
        <source>Heals, revives and strikes at weaknesses</source>
        <translation>Cura, revive y ataca debilidades</translation>
    </message>
    <message>
        <source>Searches for the fight&apos;s trick; slow</source>
        <translation>Busca el truco del combate; lento</translation>
    </message>
    <message>
        <source>Always attacks the first enemy</source>
        <translation>Ataca siempre al primer enemigo</translation>
    </message>
    <message>
        <source>Does anything that is allowed</source>
        <translation>Hace cualquier cosa permitida</translation>
    </message>
    <message>
        <source>Follows its AI rules</source>
        <translation>Sigue sus reglas de IA</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>%1 already exists. Do you want to replace it?</source>
        <translation>%1 ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Sin nombre (%1)</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>1 own turn</source>
        <translation>1 turno propio</translation>
    </message>
    <message>
        <source>1 battle turn</source>
        <translation>1 turno de combate</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n fotograma</numerusform>
            <numerusform>%n fotogramas</numerusform>
        </translation>
    </message>
    <message>
        <source>Until its next turn</source>
        <translation>Hasta su próximo turno</translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n capa</numerusform>
            <numerusform>%n capas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n widget(s)</source>
        <translation>
            <numerusform>%n componente</numerusform>
            <numerusform>%n componentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s)</source>
        <translation>
            <numerusform>%n habilidad</numerusform>
            <numerusform>%n habilidades</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, nivel %2</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of rules</source>
        <translation>
            <numerusform>%n reglamento</numerusform>
            <numerusform>%n reglamentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of equipment</source>
        <translation>
            <numerusform>%n pieza de equipo</numerusform>
            <numerusform>%n piezas de equipo</numerusform>
        </translation>
    </message>
    <message>
        <source>novice</source>
        <translation>novato</translation>
    </message>
    <message>
        <source>sensible</source>
        <translation>sensato</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>experto</translation>
    </message>
    <message>
        <source>first-attack</source>
        <translation>ataque simple</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aleatorio</translation>
    </message>
    <message>
        <source>%1 at level %2</source>
        <translation>%1 a nivel %2</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>%1 · “%2”</source>
        <translation>%1 · «%2»</translation>
    </message>
    <message>
        <source>Named in “%1”</source>
        <translation>Se nombra en «%1»</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Se vacía</translation>
    </message>
    <message>
        <source>Becomes “%1”</source>
        <translation>Pasa a ser «%1»</translation>
    </message>
    <message>
        <source>Becomes “Nothing”</source>
        <translation>Pasa a ser «Nada»</translation>
    </message>
    <message>
        <source>Needs another choice in place of “%1”</source>
        <translation>Necesita otra opción en lugar de «%1»</translation>
    </message>
    <message>
        <source>Removes “%1”</source>
        <translation>Quita «%1»</translation>
    </message>
    <message>
        <source>%1, and keeps the steps under “else”</source>
        <translation>%1 y conserva los pasos de «si no»</translation>
    </message>
    <message>
        <source>%1, so it costs less</source>
        <translation>%1, así que cuesta menos</translation>
    </message>
    <message>
        <source>%1, which leaves none</source>
        <translation>%1, con lo que no queda nada</translation>
    </message>
    <message>
        <source>Tested in “%1”</source>
        <translation>Se comprueba en «%1»</translation>
    </message>
    <message>
        <source>Will have an error: %1</source>
        <translation>Tendrá un error: %1</translation>
    </message>
    <message>
        <source>Stops being a variant, and keeps its values</source>
        <translation>Deja de ser una variante y conserva sus valores</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>With problems</source>
        <translation>Con problemas</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>The user</source>
        <translation>El usuario</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>The variables</source>
        <translation>Las variables</translation>
    </message>
    <message>
        <source>Whoever added the state</source>
        <translation>Quien añadió el estado</translation>
    </message>
    <message>
        <source>No battler</source>
        <translation>Ningún combatiente</translation>
    </message>
    <message>
        <source>A hero by name</source>
        <translation>Un héroe, por nombre</translation>
    </message>
    <message>
        <source>An enemy by name</source>
        <translation>Un enemigo, por nombre</translation>
    </message>
    <message>
        <source>How many of a group stand</source>
        <translation>Cuántos de un conjunto siguen en pie</translation>
    </message>
    <message>
        <source>How many of a group have fallen</source>
        <translation>Cuántos de un conjunto han caído</translation>
    </message>
    <message>
        <source>A group&apos;s highest stat</source>
        <translation>El mayor atributo de un conjunto</translation>
    </message>
    <message>
        <source>A group&apos;s mean stat</source>
        <translation>El atributo medio de un conjunto</translation>
    </message>
    <message>
        <source>Cells between two battlers</source>
        <translation>Casillas entre dos combatientes</translation>
    </message>
    <message>
        <source>The battle turn</source>
        <translation>El turno de combate</translation>
    </message>
    <message>
        <source>The clock, in frames</source>
        <translation>El reloj, en fotogramas</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>El reloj</translation>
    </message>
    <message>
        <source>The party&apos;s</source>
        <translation>El del grupo</translation>
    </message>
    <message>
        <source>How many the party has</source>
        <translation>Cuántos tiene el grupo</translation>
    </message>
    <message>
        <source>Failed tries so far</source>
        <translation>Intentos fallidos hasta ahora</translation>
    </message>
    <message>
        <source>From 0 up to 1</source>
        <translation>De 0 hasta 1</translation>
    </message>
    <message>
        <source>From 0 to n − 1</source>
        <translation>De 0 a n − 1</translation>
    </message>
    <message>
        <source>The amount so far</source>
        <translation>La cantidad hasta ahora</translation>
    </message>
    <message>
        <source>The hit&apos;s amount</source>
        <translation>La cantidad del golpe</translation>
    </message>
    <message>
        <source>The target&apos;s rate for the element</source>
        <translation>La tasa del objetivo para el elemento</translation>
    </message>
    <message>
        <source>The skill&apos;s</source>
        <translation>De la habilidad</translation>
    </message>
    <message>
        <source>Of this state</source>
        <translation>De este estado</translation>
    </message>
    <message>
        <source>Its own turns so far</source>
        <translation>Sus turnos propios hasta ahora</translation>
    </message>
    <message>
        <source>In the line or the troop</source>
        <translation>En la fila o en la tropa</translation>
    </message>
    <message>
        <source>Its life, from 0 to 1</source>
        <translation>Su vida, de 0 a 1</translation>
    </message>
    <message>
        <source>Of a state on it</source>
        <translation>De un estado que tiene</translation>
    </message>
    <message>
        <source>A stat&apos;s buff stage</source>
        <translation>El grado de mejora de un atributo</translation>
    </message>
    <message>
        <source>Its rate for an element</source>
        <translation>Su tasa para un elemento</translation>
    </message>
    <message>
        <source>Whether it has a skill</source>
        <translation>Si tiene una habilidad</translation>
    </message>
    <message>
        <source>On a field</source>
        <translation>En un tablero</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Aritmética</translation>
    </message>
    <message>
        <source>Its most %1</source>
        <translation>Su máximo de %1</translation>
    </message>
    <message>
        <source>Its %1, from 0 to 1</source>
        <translation>Su %1, de 0 a 1</translation>
    </message>
    <message>
        <source>%1 {trigger}, run {span}</source>
        <translation>%1 {trigger}, ejecutar {span}</translation>
    </message>
    <message>
        <source>step %1 · %2 fight</source>
        <translation>paso %1 · %2 combate</translation>
    </message>
    <message>
        <source>step %1 · %2 fights</source>
        <translation>paso %1 · %2 combates</translation>
    </message>
    <message>
        <source>This is the last good route, until the errors are mended.</source>
        <translation>Esta es la última ruta válida, hasta que se corrijan los errores.</translation>
    </message>
    <message>
        <source>There is no route to walk until the errors are mended.</source>
        <translation>No hay ruta que recorrer hasta que se corrijan los errores.</translation>
    </message>
    <message>
        <source>This is the last good battle, until the errors are mended.</source>
        <translation>Este es el último combate válido, hasta que se corrijan los errores.</translation>
    </message>
    <message>
        <source>The party waits here until this troop&apos;s errors are mended.</source>
        <translation>El grupo espera aquí hasta que se corrijan los errores de esta tropa.</translation>
    </message>
    <message>
        <source>An edit changed an earlier fight, so the sensible bot finished it.</source>
        <translation>Un cambio alteró un combate anterior, así que lo terminó el bot sensato.</translation>
    </message>
    <message>
        <source>An edit changed %1 earlier fights, so the sensible bot finished them.</source>
        <translation>Un cambio alteró %1 combates anteriores, así que los terminó el bot sensato.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>There is no battle to show until the errors are mended.</source>
        <translation>No hay combate que mostrar hasta que se corrijan los errores.</translation>
    </message>
    <message>
        <source>The replay stopped here. Choose again, or undo the edit.
%1</source>
        <translation>La repetición se detuvo aquí. Elige de nuevo o deshaz el cambio.
%1</translation>
    </message>
    <message>
        <source>Add the first person whom the player commands. Give them a name and stats, then put them in a party.</source>
        <translation>Añade el primer personaje que maneja el jugador. Dale nombre y atributos, y ponlo en un grupo.</translation>
    </message>
    <message>
        <source>Add a class, such as Knight, when heroes should gain stats and skills with their level. Then choose it on a hero&apos;s page.</source>
        <translation>Añade una clase, como Caballero, si los héroes deben ganar atributos y habilidades con el nivel. Luego elígela en la página de un héroe.</translation>
    </message>
    <message>
        <source>Every battle needs a party to fight it. Add one: it starts with your first hero.</source>
        <translation>Todo combate necesita un grupo. Añade uno: empieza con tu primer héroe.</translation>
    </message>
    <message>
        <source>Add something to fight, such as a slime. It can attack at once, so start with its name and stats.</source>
        <translation>Añade algo contra lo que luchar, como un limo. Ya puede atacar, así que empieza por su nombre y atributos.</translation>
    </message>
    <message>
        <source>Add a plain attack first, and choose it in the rules. A new skill already damages one foe.</source>
        <translation>Añade primero un ataque básico y elígelo en las reglas. Una habilidad nueva ya daña a un rival.</translation>
    </message>
    <message>
        <source>Heroes can attack, guard and escape without one. Add a menu to offer skills and items too, and choose it in the rules.</source>
        <translation>Los héroes pueden atacar, defenderse y huir sin menú. Añade uno para ofrecer también habilidades y objetos, y elígelo en las reglas.</translation>
    </message>
    <message>
        <source>Add a potion first: a new item already heals one ally. Then put some in a party&apos;s inventory.</source>
        <translation>Añade primero una poción: un objeto nuevo ya cura a un aliado. Luego pon algunas en el inventario de un grupo.</translation>
    </message>
    <message>
        <source>Add a weapon, such as a sword that raises a stat. Then give it to a hero.</source>
        <translation>Añade un arma, como una espada que suba un atributo. Luego dásela a un héroe.</translation>
    </message>
    <message>
        <source>Add a passing condition, such as Poison. Then give a skill the step “Add a state” to inflict it.</source>
        <translation>Añade una condición pasajera, como Veneno. Luego da a una habilidad el paso «Añadir un estado» para causarla.</translation>
    </message>
    <message>
        <source>Add one, such as Fire, for fights on a field. It starts by hurting whoever enters; then paint it on a troop&apos;s field.</source>
        <translation>Añade uno, como Fuego, para combates en tablero. Empieza dañando a quien entra; luego píntalo en el tablero de una tropa.</translation>
    </message>
    <message>
        <source>A troop is one fight. Add one: it starts with your first enemy, and plays in the preview at once.</source>
        <translation>Una tropa es un combate. Añade una: empieza con tu primer enemigo y se juega al instante en la vista previa.</translation>
    </message>
    <message>
        <source>Add a small map, to see how the party lasts through several fights in a row. It starts with your first two troops on it.</source>
        <translation>Añade un mapa pequeño para ver cómo aguanta el grupo varios combates seguidos. Empieza con tus dos primeras tropas.</translation>
    </message>
    <message>
        <source>The game has one language. Add another and type its name, such as Polish, to translate every text here or send them to a translator.</source>
        <translation>El juego tiene un idioma. Añade otro y escribe su nombre, como Polish, para traducir aquí cada texto o enviarlos a un traductor.</translation>
    </message>
    <message>
        <source>Add one when several troops or skills need the same steps, such as a line that opens every boss fight.</source>
        <translation>Añade uno cuando varias tropas o habilidades necesiten los mismos pasos, como una frase que abra cada combate de jefe.</translation>
    </message>
    <message>
        <source>Simulations already have stock bots. Add your own to test one way of playing, such as never healing.</source>
        <translation>Las simulaciones ya tienen bots de serie. Añade el tuyo para probar una forma de jugar, como no curarse nunca.</translation>
    </message>
    <message>
        <source>Every battle needs rules. Add a set, then choose its turn system, its life pool and its plain attack.</source>
        <translation>Todo combate necesita reglas. Añade unas y elige su sistema de turnos, su medidor de vida y su ataque básico.</translation>
    </message>
    <message>
        <source>Add a number that every battler has, such as Attack. Formulas can then use it.</source>
        <translation>Añade un número que tengan todos los combatientes, como Ataque. Las fórmulas podrán usarlo.</translation>
    </message>
    <message>
        <source>Add a pool for life first, such as HP, and choose it in the rules. Others can pay for skills.</source>
        <translation>Añade primero un medidor de vida, como PV, y elígelo en las reglas. Otros pueden pagar habilidades.</translation>
    </message>
    <message>
        <source>Add a kind of damage, such as Fire. Then give it to a skill, and make an enemy weak to it.</source>
        <translation>Añade un tipo de daño, como Fuego. Luego dáselo a una habilidad y haz que un enemigo sea débil a él.</translation>
    </message>
    <message>
        <source>Add one when a fight has to remember something, such as whether the boss has spoken. Steps set it, and conditions test it.</source>
        <translation>Añade una cuando un combate deba recordar algo, como si el jefe ya ha hablado. Los pasos la fijan y las condiciones la comprueban.</translation>
    </message>
    <message>
        <source>Battles use the standard layout. Add a screen to move its menus and gauges: it starts as a copy of that.</source>
        <translation>Los combates usan la disposición estándar. Añade una pantalla para mover sus menús y barras: empieza como una copia de ella.</translation>
    </message>
    <message>
        <source>Battles use the standard windows and text. Add a skin to change their look: it starts as a copy of that.</source>
        <translation>Los combates usan las ventanas y el texto estándar. Añade un estilo para cambiar su aspecto: empieza como una copia del estándar.</translation>
    </message>
    <message>
        <source>Add a place to fight in. It starts as a sky and ground; then choose it on a troop&apos;s page.</source>
        <translation>Añade un lugar donde luchar. Empieza con un cielo y un suelo; luego elígelo en la página de una tropa.</translation>
    </message>
    <message>
        <source>Add one to act out a skill, such as running up and striking. Then choose it on the skill&apos;s page.</source>
        <translation>Añade una para escenificar una habilidad, como correr y golpear. Luego elígela en la página de la habilidad.</translation>
    </message>
    <message>
        <source>Add an effect, such as sparks for a hit. It starts as a burst of particles, which a skill&apos;s step can play.</source>
        <translation>Añade un efecto, como chispas para un golpe. Empieza como un estallido de partículas, que un paso de una habilidad puede mostrar.</translation>
    </message>
    <message>
        <source>Import a picture of an enemy or a hero first. Sounds and fonts come in the same way, and you can drop files on this window.</source>
        <translation>Importa primero la imagen de un enemigo o un héroe. Los sonidos y las fuentes entran igual, y puedes soltar archivos en esta ventana.</translation>
    </message>
    <message>
        <source>Add the settings to give the game a title, and to change its stage and its words.</source>
        <translation>Añade la configuración para dar título al juego y cambiar su escenario y sus términos.</translation>
    </message>
    <message>
        <source>A party is made of heroes, and there are none yet. Add a hero first.</source>
        <translation>Un grupo se compone de héroes, y aún no hay. Añade antes un héroe.</translation>
    </message>
    <message>
        <source>A troop is made of enemies, and there are none yet. Add an enemy first.</source>
        <translation>Una tropa se compone de enemigos, y aún no hay. Añade antes un enemigo.</translation>
    </message>
    <message>
        <source>A route leads past troops of enemies. Add an enemy first.</source>
        <translation>Una ruta pasa por tropas de enemigos. Añade antes un enemigo.</translation>
    </message>
    <message>
        <source>A route leads past troops, and there are none yet. Add a troop first.</source>
        <translation>Una ruta pasa por tropas, y aún no hay. Añade antes una tropa.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Standard, tall</source>
        <translation>Estándar, vertical</translation>
    </message>
    <message>
        <source>Standard look</source>
        <translation>Aspecto estándar</translation>
    </message>
    <message>
        <source>A skin and two screens, as a new project has them</source>
        <translation>Un estilo y dos pantallas, como en un proyecto nuevo</translation>
    </message>
    <message>
        <source>16-bit look</source>
        <translation>Aspecto de 16 bits</translation>
    </message>
    <message>
        <source>Pixel windows, a bitmap font and a cursor</source>
        <translation>Ventanas pixeladas, fuente de mapa de bits y cursor</translation>
    </message>
    <message>
        <source>Portraits look</source>
        <translation>Aspecto de retratos</translation>
    </message>
    <message>
        <source>A front view with large faces in gilt frames</source>
        <translation>Vista frontal con caras grandes en marcos dorados</translation>
    </message>
    <message>
        <source>The look was not added</source>
        <translation>No se añadió el aspecto</translation>
    </message>
    <message>
        <source>Add the %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>A heavy blow to one foe.</source>
        <translation>Un fuerte golpe a un rival.</translation>
    </message>
    <message>
        <source>Heavy blow</source>
        <translation>Golpe fuerte</translation>
    </message>
    <message>
        <source>Restores a third of an ally&apos;s life.</source>
        <translation>Restaura un tercio de la vida de un aliado.</translation>
    </message>
    <message>
        <source>Healing touch</source>
        <translation>Toque sanador</translation>
    </message>
    <message>
        <source>Tonic</source>
        <translation>Tónico</translation>
    </message>
    <message>
        <source>Wasting</source>
        <translation>Desgaste</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Aturdido</translation>
    </message>
    <message>
        <source>Blighted</source>
        <translation>Apestado</translation>
    </message>
    <message>
        <source>May make one foe waste away for three turns.</source>
        <translation>Puede consumir a un rival durante tres turnos.</translation>
    </message>
    <message>
        <source>Blight</source>
        <translation>Plaga</translation>
    </message>
    <message>
        <source>Strikes every foe.</source>
        <translation>Golpea a todos los rivales.</translation>
    </message>
    <message>
        <source>Rampage</source>
        <translation>Arrebato</translation>
    </message>
    <message>
        <source>Enraged</source>
        <translation>Enfurecido</translation>
    </message>
    <message>
        <source>Now you have made me angry.</source>
        <translation>Ahora sí que me has enfadado.</translation>
    </message>
    <message>
        <source>New boss</source>
        <translation>Nuevo jefe</translation>
    </message>
    <message>
        <source>Attack skill</source>
        <translation>Habilidad de ataque</translation>
    </message>
    <message>
        <source>Half as hard again as the plain attack</source>
        <translation>Un 50 % más fuerte que el ataque básico</translation>
    </message>
    <message>
        <source>Healing skill</source>
        <translation>Habilidad de curación</translation>
    </message>
    <message>
        <source>Restores a third of an ally&apos;s life</source>
        <translation>Restaura un tercio de la vida de un aliado</translation>
    </message>
    <message>
        <source>Status skill</source>
        <translation>Habilidad de estado</translation>
    </message>
    <message>
        <source>Comes with a new state that wears life down</source>
        <translation>Incluye un estado nuevo que desgasta la vida</translation>
    </message>
    <message>
        <source>Healing item</source>
        <translation>Objeto curativo</translation>
    </message>
    <message>
        <source>Wasting state</source>
        <translation>Estado de desgaste</translation>
    </message>
    <message>
        <source>Takes a twelfth of the holder&apos;s life each turn</source>
        <translation>Quita al portador un doceavo de su vida cada turno</translation>
    </message>
    <message>
        <source>Mending state</source>
        <translation>Estado de recuperación</translation>
    </message>
    <message>
        <source>Restores a twelfth of the holder&apos;s life each turn</source>
        <translation>Restaura al portador un doceavo de su vida cada turno</translation>
    </message>
    <message>
        <source>Stunning state</source>
        <translation>Estado de aturdimiento</translation>
    </message>
    <message>
        <source>The holder loses its next turn</source>
        <translation>El portador pierde su próximo turno</translation>
    </message>
    <message>
        <source>Two-phase boss</source>
        <translation>Jefe de dos fases</translation>
    </message>
    <message>
        <source>Rages at half life, with a skill of its own</source>
        <translation>Se enfurece a media vida, con una habilidad propia</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>Predefinidos</translation>
    </message>
    <message>
        <source>Boss bar</source>
        <translation>Barra de jefe</translation>
    </message>
    <message>
        <source>The strongest enemy&apos;s name, states and life</source>
        <translation>Nombre, estados y vida del enemigo más fuerte</translation>
    </message>
    <message>
        <source>Party panels in a row</source>
        <translation>Paneles del grupo en fila</translation>
    </message>
    <message>
        <source>A window for each hero, with a face, side by side</source>
        <translation>Una ventana por héroe, con su cara, una junto a otra</translation>
    </message>
    <message>
        <source>Bars over enemies</source>
        <translation>Barras sobre los enemigos</translation>
    </message>
    <message>
        <source>A small life gauge and states over each enemy</source>
        <translation>Una barrita de vida y los estados sobre cada enemigo</translation>
    </message>
    <message>
        <source>Command grid</source>
        <translation>Cuadrícula de comandos</translation>
    </message>
    <message>
        <source>The commands in two columns</source>
        <translation>Los comandos en dos columnas</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>One hero and one enemy</source>
        <translation>Un héroe y un enemigo</translation>
    </message>
    <message>
        <source>won or broken off</source>
        <translation>ganados o interrumpidos</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(nada)</translation>
    </message>
    <message>
        <source>It will be added.</source>
        <translation>Se añadirá.</translation>
    </message>
    <message>
        <source>It will be removed.</source>
        <translation>Se eliminará.</translation>
    </message>
    <message>
        <source>It will be changed.</source>
        <translation>Se cambiará.</translation>
    </message>
    <message>
        <source>Changed on both sides</source>
        <translation>Cambiado en ambos lados</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Not exactly the same in RPG Maker</source>
        <translation>No es exactamente igual en RPG Maker</translation>
    </message>
    <message>
        <source>Before traits and buffs</source>
        <translation>Antes de rasgos y mejoras</translation>
    </message>
    <message>
        <source>Equipment that nobody wears</source>
        <translation>Equipo que nadie lleva</translation>
    </message>
</context>
<context>
    <name>ReasonList</name>
    <message>
        <source>Shows the field</source>
        <translation>Muestra el campo</translation>
    </message>
</context>
<context>
    <name>RecentRow</name>
    <message>
        <source>Take off this list. The file stays.</source>
        <translation>Quitar de esta lista. El archivo se conserva.</translation>
    </message>
</context>
<context>
    <name>RecordFilterBar</name>
    <message>
        <source>Filter by tag, or to the unused or faulty</source>
        <translation>Filtrar por etiqueta, sin usar o con problemas</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
</context>
<context>
    <name>RecordLink</name>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
</context>
<context>
    <name>RecordPane</name>
    <message>
        <source>Nothing matches. Esc clears the filter.</source>
        <translation>No hay coincidencias. Esc borra el filtro.</translation>
    </message>
    <message>
        <source>None yet. Make the first with + New, below.</source>
        <translation>Aún no hay nada. Empieza con + Crear, abajo.</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Selección: %1</translation>
    </message>
    <message>
        <source>+ New</source>
        <translation>+ Crear</translation>
    </message>
</context>
<context>
    <name>RecordPicker</name>
    <message>
        <source>And %1 more. Type to find them.</source>
        <translation>Y %1 más. Escribe para encontrarlos.</translation>
    </message>
</context>
<context>
    <name>RecordRow</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RemovalPrompt</name>
    <message>
        <source>Remove everywhere</source>
        <translation>Quitar de todas partes</translation>
    </message>
    <message>
        <source>Replace and delete</source>
        <translation>Sustituir y eliminar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Where it is used</source>
        <translation>Dónde se usa</translation>
    </message>
    <message>
        <source>Remove them everywhere</source>
        <translation>Quitarlos de todas partes</translation>
    </message>
    <message>
        <source>Remove it everywhere</source>
        <translation>Quitarlo de todas partes</translation>
    </message>
    <message>
        <source>In their place, use</source>
        <translation>En su lugar, usar</translation>
    </message>
    <message>
        <source>In its place, use</source>
        <translation>En su lugar, usar</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Sustituto</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Every link and formula will name %1. One undo takes it all back.</source>
        <translation>Cada enlace y fórmula nombrará a %1. Se deshace todo de una vez.</translation>
    </message>
    <message>
        <source>Each link becomes a problem until you choose something else there.</source>
        <translation>Cada enlace será un problema hasta que elijas otra cosa allí.</translation>
    </message>
</context>
<context>
    <name>ReplacePrompt</name>
    <message>
        <source>Replace %1</source>
        <translation>Reemplazar %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Looks in names, notes, dialogue and formulas. Keys and links stay as they are.</source>
        <translation>Busca en nombres, notas, diálogos y fórmulas. Las claves y los enlaces no cambian.</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Buscar y reemplazar</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todo</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todo</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
</context>
<context>
    <name>ReplaceRow</name>
    <message>
        <source>Go to this field (Enter)</source>
        <translation>Ir a este campo (Intro)</translation>
    </message>
</context>
<context>
    <name>ReportLine</name>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>ReuseActions</name>
    <message>
        <source>Copy %1</source>
        <translation>Copiar %1</translation>
    </message>
    <message>
        <source>Paste record</source>
        <translation>Pegar registro</translation>
    </message>
    <message>
        <source>New variant of %1</source>
        <translation>Nueva variante de %1</translation>
    </message>
    <message>
        <source>New variant</source>
        <translation>Nueva variante</translation>
    </message>
</context>
<context>
    <name>RichTextField</name>
    <message>
        <source>Insert a colour, an icon, a name, a value or a pause</source>
        <translation>Insertar un color, icono, nombre, valor o pausa</translation>
    </message>
    <message>
        <source>Inserts a code at the cursor. A colour goes around what is selected.</source>
        <translation>Inserta un código en el cursor. Un color rodea lo seleccionado.</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>No record has an icon yet.</source>
        <translation>Ningún registro tiene icono aún.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
</context>
<context>
    <name>RouteMapView</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>RoutePainter</name>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Click a troop or a zone to edit it, and drag to move it.</source>
        <translation>Haz clic en una tropa o zona para editarla, y arrastra para moverla.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Drag to paint ground that can be walked.</source>
        <translation>Arrastra para pintar suelo transitable.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Drag to paint what blocks the way.</source>
        <translation>Arrastra para pintar lo que corta el paso.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Click where the party sets out.</source>
        <translation>Haz clic donde parte el grupo.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Click to place a fire that heals the party.</source>
        <translation>Haz clic para poner una hoguera que cura al grupo.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Click where the walk ends.</source>
        <translation>Haz clic donde acaba el recorrido.</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Tropa</translation>
    </message>
    <message>
        <source>Click where this troop waits.</source>
        <translation>Haz clic donde espera esta tropa.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Drag over where it may be met at random.</source>
        <translation>Arrastra sobre donde puede aparecer al azar.</translation>
    </message>
    <message>
        <source>%1 Key %2 on the map.</source>
        <translation>%1 Tecla %2 en el mapa.</translation>
    </message>
    <message>
        <source>The troop to place</source>
        <translation>La tropa que se coloca</translation>
    </message>
    <message>
        <source>No troop yet</source>
        <translation>Aún sin tropa</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>Add a troop first.</source>
        <translation>Añade antes una tropa.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Starts the route in the preview, and gives it the keys.</source>
        <translation>Inicia la ruta en la vista previa y le pasa el teclado.</translation>
    </message>
    <message>
        <source>Walk it</source>
        <translation>Recorrerla</translation>
    </message>
    <message>
        <source>Encounter</source>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>Take it off the map</source>
        <translation>Quitar del mapa</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>If it is played under another system</source>
        <translation>Si se juega con otro sistema</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>+ New stat</source>
        <translation>+ Nuevo atributo</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Medidores</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>+ New pool</source>
        <translation>+ Nuevo medidor</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>+ New element</source>
        <translation>+ Nuevo elemento</translation>
    </message>
</context>
<context>
    <name>SampleStageBar</name>
    <message>
        <source>What is shown</source>
        <translation>Qué se muestra</translation>
    </message>
    <message>
        <source>The longest names, the largest numbers, a full party and eight states.</source>
        <translation>Los nombres más largos, los números más altos, un grupo completo y ocho estados.</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Peor caso</translation>
    </message>
    <message>
        <source>No battle uses it yet. This names it in the settings.</source>
        <translation>Ningún combate lo usa aún. Esto lo elige en la configuración.</translation>
    </message>
    <message>
        <source>Use in the game</source>
        <translation>Usar en el juego</translation>
    </message>
</context>
<context>
    <name>ScreenPage</name>
    <message>
        <source>The screen. Arrow keys move the selected widget.</source>
        <translation>La pantalla. Las flechas mueven el componente seleccionado.</translation>
    </message>
    <message>
        <source>Drag a widget to move it, or its edge to resize it. Hold Ctrl to stop it snapping. Click a selected panel to reach its parts.</source>
        <translation>Arrastra un componente para moverlo, o su borde para cambiar su tamaño. Mantén Ctrl para que no se ajuste. Haz clic en un panel seleccionado para llegar a sus partes.</translation>
    </message>
</context>
<context>
    <name>SequenceEditor</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Shows it as an enemy would use it.</source>
        <translation>La muestra como la usaría un enemigo.</translation>
    </message>
    <message>
        <source>By an enemy</source>
        <translation>De enemigo</translation>
    </message>
    <message>
        <source>Shows it on a whole side.</source>
        <translation>La muestra sobre todo un bando.</translation>
    </message>
    <message>
        <source>On all</source>
        <translation>A todos</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Vista lateral</translation>
    </message>
    <message>
        <source>Front view</source>
        <translation>Vista frontal</translation>
    </message>
    <message>
        <source>On a field</source>
        <translation>En un tablero</translation>
    </message>
    <message>
        <source>The view that it is shown in</source>
        <translation>La vista en que se muestra</translation>
    </message>
    <message>
        <source>The sequence at the playhead</source>
        <translation>La secuencia en el cabezal</translation>
    </message>
    <message>
        <source>It is shown here once the project has a troop that can be fought.</source>
        <translation>Se muestra aquí cuando el proyecto tiene una tropa que se pueda combatir.</translation>
    </message>
</context>
<context>
    <name>SequenceField</name>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
</context>
<context>
    <name>SequenceLanes</name>
    <message>
        <source>Add to %1, at the playhead</source>
        <translation>Añadir a %1, en el cabezal</translation>
    </message>
</context>
<context>
    <name>SequencePage</name>
    <message>
        <source>%1 s. Drag a clip or its end, or a dot on the stage.</source>
        <translation>%1 s. Arrastra un clip, su extremo o un punto del escenario.</translation>
    </message>
    <message>
        <source>Click a lane&apos;s + to add a clip at the playhead.</source>
        <translation>Haz clic en el + de una pista para añadir un clip en el cabezal.</translation>
    </message>
    <message>
        <source>+ Add clip</source>
        <translation>+ Añadir clip</translation>
    </message>
</context>
<context>
    <name>SequencePicker</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>ready-made</source>
        <translation>predefinida</translation>
    </message>
    <message>
        <source>+ New sequence</source>
        <translation>+ Nueva secuencia</translation>
    </message>
    <message>
        <source>Use none</source>
        <translation>Ninguna</translation>
    </message>
</context>
<context>
    <name>SheetActions</name>
    <message>
        <source>Form view</source>
        <translation>Vista de formulario</translation>
    </message>
    <message>
        <source>Table view</source>
        <translation>Vista de tabla</translation>
    </message>
    <message>
        <source>Import %1 from CSV…</source>
        <translation>Importar %1 de CSV…</translation>
    </message>
    <message>
        <source>Export %1 as CSV…</source>
        <translation>Exportar %1 como CSV…</translation>
    </message>
</context>
<context>
    <name>SheetSlicer</name>
    <message>
        <source>Drag across cells to make them a pose. Point at a pose to play it.</source>
        <translation>Arrastra sobre las celdas para hacer una pose. Señala una pose para verla.</translation>
    </message>
</context>
<context>
    <name>SideBar</name>
    <message>
        <source>Kinds of record</source>
        <translation>Tipos de registro</translation>
    </message>
</context>
<context>
    <name>SkillPage</name>
    <message>
        <source>Heals %1 by %2</source>
        <translation>Cura %2 a %1</translation>
    </message>
    <message>
        <source>Hits %1 for %2</source>
        <translation>Inflige %2 a %1</translation>
    </message>
    <message>
        <source>Plays one on the targets before anything lands.</source>
        <translation>Muestra una sobre los objetivos antes de que nada impacte.</translation>
    </message>
    <message>
        <source>+ Animation</source>
        <translation>+ Animación</translation>
    </message>
    <message>
        <source>Double-click a clip for its fields.</source>
        <translation>Haz doble clic en un clip para ver sus campos.</translation>
    </message>
</context>
<context>
    <name>SkinSample</name>
    <message>
        <source>A battle in this skin</source>
        <translation>Un combate con este estilo</translation>
    </message>
</context>
<context>
    <name>SpoilsCard</name>
    <message>
        <source>For a victory over one of it alone.</source>
        <translation>Por vencer a uno solo.</translation>
    </message>
    <message>
        <source>Worth to</source>
        <translation>Lo que aporta a</translation>
    </message>
    <message>
        <source>+%1 experience</source>
        <translation>+%1 de experiencia</translation>
    </message>
</context>
<context>
    <name>StageFigure</name>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>Design role-playing battles, and play each change as you make it.</source>
        <translation>Diseña combates de rol y juega cada cambio según lo haces.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>None yet. Try a sample, or start a project of your own.</source>
        <translation>Aún no hay ninguno. Prueba un ejemplo o empieza tu propio proyecto.</translation>
    </message>
    <message>
        <source>At the start, go straight to the last project</source>
        <translation>Al iniciar, abrir el último proyecto</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Each opens as a copy of your own, ready to play and to take apart.</source>
        <translation>Cada uno se abre como una copia tuya, lista para jugar y desmontar.</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>not saved</source>
        <translation>sin guardar</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>solo lectura</translation>
    </message>
    <message>
        <source>edits cannot be saved</source>
        <translation>no se pueden guardar los cambios</translation>
    </message>
    <message>
        <source>the last change was not made</source>
        <translation>el último cambio no se hizo</translation>
    </message>
    <message>
        <source>all changes saved</source>
        <translation>todo guardado</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepStrip</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Left and Right move a frame, and Escape closes the stage.</source>
        <translation>Izquierda y Derecha mueven un fotograma, y Esc cierra el escenario.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>%1
From frame %2, for %3</source>
        <translation>%1
Desde el fotograma %2, durante %3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The stage at this frame</source>
        <translation>El escenario en este fotograma</translation>
    </message>
    <message>
        <source>Close the stage</source>
        <translation>Cerrar el escenario</translation>
    </message>
</context>
<context>
    <name>StructField</name>
    <message>
        <source>Name it</source>
        <translation>Ponle nombre</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>Más: %1</translation>
    </message>
</context>
<context>
    <name>TablePane</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>+ New</source>
        <translation>+ Crear</translation>
    </message>
    <message>
        <source>Nothing matches. Esc in the filter clears it.</source>
        <translation>No hay coincidencias. Esc en el filtro lo borra.</translation>
    </message>
    <message>
        <source>Import from CSV…</source>
        <translation>Importar de CSV…</translation>
    </message>
    <message>
        <source>Words to find, or a test such as %1 &gt; 10</source>
        <translation>Palabras que buscar, o una prueba como %1 &gt; 10</translation>
    </message>
    <message>
        <source>Type to edit. Select cells and type ×1.1 or +5.</source>
        <translation>Escribe para editar. Selecciona celdas y escribe ×1.1 o +5.</translation>
    </message>
    <message>
        <source>Trying each skill… %1%</source>
        <translation>Probando cada habilidad… %1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>TagPicker</name>
    <message>
        <source>Type a word to tag with, such as “boss” or “chapter 2”.</source>
        <translation>Escribe una palabra para etiquetar, como «jefe» o «capítulo 2».</translation>
    </message>
    <message>
        <source>Find or add a tag</source>
        <translation>Buscar o añadir una etiqueta</translation>
    </message>
</context>
<context>
    <name>TargetEditor</name>
    <message>
        <source>at level</source>
        <translation>a nivel</translation>
    </message>
    <message>
        <source>(their own)</source>
        <translation>(el suyo)</translation>
    </message>
    <message>
        <source>played by</source>
        <translation>jugado por</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Life left</source>
        <translation>Vida final</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dura</translation>
    </message>
</context>
<context>
    <name>TargetRange</name>
    <message>
        <source>to</source>
        <translation>en</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>turnos</translation>
    </message>
    <message>
        <source>turns (0 is no limit)</source>
        <translation>turnos (0: sin límite)</translation>
    </message>
</context>
<context>
    <name>TargetResults</name>
    <message>
        <source>As it plays now</source>
        <translation>Cómo se juega ahora</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Plays 100 battles with the expert, which may take half a minute.</source>
        <translation>Juega 100 combates con el experto; puede tardar medio minuto.</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Evaluar</translation>
    </message>
</context>
<context>
    <name>TemplateButton</name>
    <message>
        <source>New from a template, or as a variant</source>
        <translation>Crear desde una plantilla o como variante</translation>
    </message>
    <message>
        <source>Follows it in every field that you leave alone</source>
        <translation>Lo sigue en todos los campos que no toques</translation>
    </message>
</context>
<context>
    <name>TemplateMenu</name>
    <message>
        <source>New from a template</source>
        <translation>Crear desde una plantilla</translation>
    </message>
</context>
<context>
    <name>TextFolderMenu</name>
    <message>
        <source>Text folder, for git</source>
        <translation>Carpeta de texto, para git</translation>
    </message>
    <message>
        <source>Open a text folder…</source>
        <translation>Abrir una carpeta de texto…</translation>
    </message>
    <message>
        <source>Write as a text folder…</source>
        <translation>Escribir como carpeta de texto…</translation>
    </message>
    <message>
        <source>Link to another text folder…</source>
        <translation>Vincular a otra carpeta de texto…</translation>
    </message>
    <message>
        <source>Link to a text folder…</source>
        <translation>Vincular a una carpeta de texto…</translation>
    </message>
    <message>
        <source>Show the linked folder&apos;s state</source>
        <translation>Ver el estado de la carpeta vinculada</translation>
    </message>
    <message>
        <source>Unlink the text folder</source>
        <translation>Desvincular la carpeta de texto</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Noche</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>New from a sample</source>
        <translation>Nuevo desde un ejemplo</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Combate</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Every troop against its goals (Ctrl+B)</source>
        <translation>Cada tropa frente a sus metas (Ctrl+B)</translation>
    </message>
    <message>
        <source>Writes one web page that a play-tester opens in a browser.</source>
        <translation>Crea una página web que un probador abre en el navegador.</translation>
    </message>
    <message>
        <source>Export page</source>
        <translation>Exportar página</translation>
    </message>
    <message>
        <source>Export pack</source>
        <translation>Exportar paquete</translation>
    </message>
</context>
<context>
    <name>TranslationRow</name>
    <message>
        <source>Translation of “%1”</source>
        <translation>Traducción de «%1»</translation>
    </message>
    <message>
        <source>Still right</source>
        <translation>Sigue bien</translation>
    </message>
</context>
<context>
    <name>TrialBattlers</name>
    <message>
        <source>One hit without luck, by</source>
        <translation>Un golpe sin azar, de</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activado</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
</context>
<context>
    <name>TuneButton</name>
    <message>
        <source>Tune for a win rate (Alt+T)</source>
        <translation>Afinar para una tasa de victorias (Alt+T)</translation>
    </message>
</context>
<context>
    <name>TuneCurve</name>
    <message>
        <source>Result by value</source>
        <translation>Resultado según el valor</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>ahora %1</translation>
    </message>
</context>
<context>
    <name>TuneDialog</name>
    <message>
        <source>% wins</source>
        <translation>% de victorias</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>turnos</translation>
    </message>
    <message>
        <source>% life left</source>
        <translation>% de vida final</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Wanted figure</source>
        <translation>Cifra deseada</translation>
    </message>
    <message>
        <source>What to tune for</source>
        <translation>Para qué afinar</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Tropa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Trying values, each on the same seeds…</source>
        <translation>Probando valores, cada uno con las mismas semillas…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <translation>bot %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>Aplicar %1</translation>
    </message>
    <message>
        <source>Apply the nearest, %1</source>
        <translation>Aplicar el más cercano, %1</translation>
    </message>
</context>
<context>
    <name>TurnChart</name>
    <message>
        <source>Battles by the turn on which they ended</source>
        <translation>Combates según el turno en que acabaron</translation>
    </message>
</context>
<context>
    <name>TurnDiagram</name>
    <message>
        <source>Everyone passes, so nothing changes a speed.</source>
        <translation>Todos pasan, así que nada cambia una velocidad.</translation>
    </message>
    <message>
        <source>Who acts when in</source>
        <translation>Quién actúa y cuándo en</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Tropa</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>%1 acts in places %2</source>
        <translation>%1 actúa en los puestos %2</translation>
    </message>
</context>
<context>
    <name>UnsavedPrompt</name>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>Your work is not saved</source>
        <translation>Tu trabajo no está guardado</translation>
    </message>
    <message>
        <source>Leave without it</source>
        <translation>Salir sin guardarlo</translation>
    </message>
</context>
<context>
    <name>UnusedPrompt</name>
    <message>
        <source>Delete these %1</source>
        <translation>Eliminar estos %1</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminarlo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No troop, route or setting leads to these. Click one to go to it.</source>
        <translation>Ninguna tropa, ruta ni ajuste lleva a estos. Haz clic en uno para ir a él.</translation>
    </message>
    <message>
        <source>None. Everything here takes part in some battle.</source>
        <translation>Ninguno. Todo interviene en algún combate.</translation>
    </message>
    <message>
        <source>Unused records and assets</source>
        <translation>Registros y recursos sin usar</translation>
    </message>
    <message>
        <source>Takes it off this list, with whatever it uses (Space)</source>
        <translation>Lo quita de esta lista, con todo lo que usa (Espacio)</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
</context>
<context>
    <name>UsesToDefeatList</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 por %2</translation>
    </message>
</context>
<context>
    <name>VariantBar</name>
    <message>
        <source>Variant of</source>
        <translation>Variante de</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Ir a %1</translation>
    </message>
    <message>
        <source>with its own</source>
        <translation>con valores propios en</translation>
    </message>
    <message>
        <source>in all that you leave alone</source>
        <translation>en todo lo que no toques</translation>
    </message>
    <message>
        <source>Follow %1 again</source>
        <translation>Volver a seguir a %1</translation>
    </message>
    <message>
        <source>Keeps every value as it is now, and stops following %1.</source>
        <translation>Conserva cada valor como está y deja de seguir a %1.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Separar</translation>
    </message>
</context>
<context>
    <name>ViewSwitch</name>
    <message>
        <source>One record at a time (Ctrl+T)</source>
        <translation>Un registro cada vez (Ctrl+T)</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>All of them side by side (Ctrl+T)</source>
        <translation>Todos, uno junto a otro (Ctrl+T)</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
</context>
<context>
    <name>VocabularyCard</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>In formulas</source>
        <translation>En fórmulas</translation>
    </message>
</context>
<context>
    <name>WeaknessCard</name>
    <message>
        <source>What it takes from each element, with all its traits. Choosing a rate writes a trait below.</source>
        <translation>Lo que recibe de cada elemento, con todos sus rasgos. Elegir una tasa escribe un rasgo abajo.</translation>
    </message>
    <message>
        <source>Weaknesses</source>
        <translation>Debilidades</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Immune</source>
        <translation>Inmune</translation>
    </message>
    <message>
        <source>Weak ×%1</source>
        <translation>Débil ×%1</translation>
    </message>
    <message>
        <source>Resists ×%1</source>
        <translation>Resiste ×%1</translation>
    </message>
    <message>
        <source>Very weak</source>
        <translation>Muy débil</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Débil</translation>
    </message>
    <message>
        <source>Resists</source>
        <translation>Resiste</translation>
    </message>
</context>
<context>
    <name>WidgetCard</name>
    <message>
        <source>Align left</source>
        <translation>Alinear a la izquierda</translation>
    </message>
    <message>
        <source>Centre across</source>
        <translation>Centrar en horizontal</translation>
    </message>
    <message>
        <source>Align right</source>
        <translation>Alinear a la derecha</translation>
    </message>
    <message>
        <source>Align to the top</source>
        <translation>Alinear arriba</translation>
    </message>
    <message>
        <source>Centre down</source>
        <translation>Centrar en vertical</translation>
    </message>
    <message>
        <source>Align to the bottom</source>
        <translation>Alinear abajo</translation>
    </message>
    <message>
        <source>Send backward</source>
        <translation>Enviar atrás</translation>
    </message>
    <message>
        <source>Bring forward</source>
        <translation>Traer adelante</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>WidgetChips</name>
    <message>
        <source>In each panel:</source>
        <translation>En cada panel:</translation>
    </message>
    <message>
        <source>Its “Only when” does not hold in this fight.</source>
        <translation>Su «Solo cuando» no se cumple en este combate.</translation>
    </message>
    <message>
        <source>+ Add part</source>
        <translation>+ Añadir parte</translation>
    </message>
    <message>
        <source>+ Add widget</source>
        <translation>+ Añadir componente</translation>
    </message>
</context>
<context>
    <name>WriteBlockerBar</name>
    <message>
        <source>Opens the file again, as it is now.</source>
        <translation>Vuelve a abrir el archivo tal como está ahora.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Writes all that you see here to another file, and goes on in that one.</source>
        <translation>Escribe todo lo que ves aquí en otro archivo y continúa en él.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
</context>
<context>
    <name>bw::editor::AffinityFigures</name>
    <message>
        <source>Takes it at another rate</source>
        <translation>Lo recibe con otra tasa</translation>
    </message>
    <message>
        <source>Deals it</source>
        <translation>Lo inflige</translation>
    </message>
    <message>
        <source>Nothing uses it yet. Give it to a skill under Hit, and make an enemy weak to it under Traits.</source>
        <translation>Nada lo usa aún. Dáselo a una habilidad en Golpe y haz débil a un enemigo en Rasgos.</translation>
    </message>
</context>
<context>
    <name>bw::editor::AiFigures</name>
    <message>
        <source>No plain attack</source>
        <translation>Sin ataque básico</translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation>%1, entrada %2</translation>
    </message>
    <message>
        <source>%1, rule %2</source>
        <translation>%1, regla %2</translation>
    </message>
    <message>
        <source>The rotation comes first</source>
        <translation>La rotación va antes</translation>
    </message>
    <message>
        <source>A higher priority comes first</source>
        <translation>Una prioridad mayor va antes</translation>
    </message>
    <message>
        <source>Its condition does not hold</source>
        <translation>Su condición no se cumple</translation>
    </message>
    <message>
        <source>It is not its turn</source>
        <translation>No le toca</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pasa</translation>
    </message>
</context>
<context>
    <name>bw::editor::AssetFacts</name>
    <message>
        <source>Its file is missing. Drop it in, or a folder that holds it.</source>
        <translation>Falta su archivo. Suéltalo aquí, o una carpeta que lo contenga.</translation>
    </message>
    <message>
        <source>It cannot be read as a font.</source>
        <translation>No se puede leer como fuente.</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>cells of %1 × %2</source>
        <translation>celdas de %1 × %2</translation>
    </message>
    <message>
        <source>cells of about %1 × %2, which do not divide it evenly</source>
        <translation>celdas de unos %1 × %2, que no la dividen exactamente</translation>
    </message>
    <message>
        <source>Add pose</source>
        <translation>Añadir pose</translation>
    </message>
    <message>
        <source>The sheet has every pose already.</source>
        <translation>La hoja ya tiene todas las poses.</translation>
    </message>
</context>
<context>
    <name>bw::editor::AssetIntake</name>
    <message>
        <source>Nothing was imported</source>
        <translation>No se importó nada</translation>
    </message>
    <message>
        <source>Only files on this computer can be dropped in. Save it first.</source>
        <translation>Solo se pueden soltar archivos de este ordenador. Guárdalo antes.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 files. Choose a folder inside it.</source>
        <translation>«%1» contiene más de %2 archivos. Elige una carpeta de su interior.</translation>
    </message>
    <message>
        <source>At most %1 files can be imported at once.</source>
        <translation>Se pueden importar como mucho %1 archivos a la vez.</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Fill missing assets</source>
        <translation>Completar recursos que faltan</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>Some files were left out</source>
        <translation>Se omitieron algunos archivos</translation>
    </message>
    <message>
        <source>No file in the folder is named like a missing asset. To add files as new assets, drop in the files themselves.</source>
        <translation>Ningún archivo de la carpeta se llama como un recurso que falte. Para añadir archivos como recursos nuevos, suelta los propios archivos.</translation>
    </message>
    <message>
        <source>The folder holds no PNG, JPEG, WebP, SVG, WAV, Ogg or font file.</source>
        <translation>La carpeta no contiene archivos PNG, JPEG, WebP, SVG, WAV, Ogg ni fuentes.</translation>
    </message>
    <message>
        <source>Choose a folder of art and sound</source>
        <translation>Elige una carpeta de arte y sonido</translation>
    </message>
</context>
<context>
    <name>bw::editor::BackupComparison</name>
    <message>
        <source>The backup could not be read</source>
        <translation>No se pudo leer la copia de seguridad</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>No hay diferencias.</translation>
    </message>
    <message>
        <source>No fight plays differently.</source>
        <translation>Ningún combate se juega distinto.</translation>
    </message>
    <message>
        <source>These fights play differently. The sensible bot plays each, then and now, on the same seeds.</source>
        <translation>Estos combates se juegan distinto. El bot sensato juega cada uno, antes y ahora, con las mismas semillas.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>That could not be taken back</source>
        <translation>No se pudo recuperar</translation>
    </message>
    <message>
        <source>Take back %1</source>
        <translation>Recuperar %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::BackupList</name>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>ddd d MMM yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>%1 · the last in %2</source>
        <translation>%1 · la última en %2</translation>
    </message>
    <message>
        <source>Backups of %1</source>
        <translation>Copias de seguridad de %1</translation>
    </message>
    <message>
        <source>None yet. One is made whenever a project opens, and when it closes.</source>
        <translation>Aún no hay ninguna. Se hace una al abrir un proyecto y otra al cerrarlo.</translation>
    </message>
    <message>
        <source>One is made whenever the project opens or closes with something new in it. Restoring first backs up the project as it is now, so you can come back.</source>
        <translation>Se hace una cada vez que el proyecto se abre o se cierra con algo nuevo. Restaurar guarda antes una copia del proyecto actual, para que puedas volver.</translation>
    </message>
    <message>
        <source>The project could not be opened</source>
        <translation>No se pudo abrir el proyecto</translation>
    </message>
    <message>
        <source>You can restore one of its backups.</source>
        <translation>Puedes restaurar una de sus copias de seguridad.</translation>
    </message>
    <message>
        <source>The file that is there now will be kept beside it.</source>
        <translation>El archivo que hay ahora se conservará al lado.</translation>
    </message>
    <message>
        <source>Changes since %1</source>
        <translation>Cambios desde %1</translation>
    </message>
    <message>
        <source>The backup could not be restored</source>
        <translation>No se pudo restaurar la copia de seguridad</translation>
    </message>
    <message>
        <source>Restored the backup of %1</source>
        <translation>Se restauró la copia de %1</translation>
    </message>
    <message>
        <source>Restored the backup of %1. The old file is now %2</source>
        <translation>Se restauró la copia de %1. El archivo anterior es ahora %2</translation>
    </message>
</context>
<context>
    <name>bw::editor::BalanceReport</name>
    <message>
        <source>Save the balance report</source>
        <translation>Guardar el informe de equilibrio</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>The report was not saved</source>
        <translation>No se guardó el informe</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::Clipboard</name>
    <message>
        <source>That could not be copied</source>
        <translation>No se pudo copiar</translation>
    </message>
    <message>
        <source>Copied %1, with what it links to.</source>
        <translation>Se copió %1, con lo que enlaza.</translation>
    </message>
    <message>
        <source>That could not be pasted</source>
        <translation>No se pudo pegar</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>Pegar %1</translation>
    </message>
    <message>
        <source>Pasted %1.</source>
        <translation>Se pegó %1.</translation>
    </message>
    <message>
        <source>Pasted %1, and added the %2 that it needs.</source>
        <translation>Se pegó %1 y se añadió lo que necesita: %2.</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>bw::editor::CsvCommands</name>
    <message>
        <source>Export %1 as CSV</source>
        <translation>Exportar %1 como CSV</translation>
    </message>
    <message>
        <source>Sheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>The sheet could not be exported</source>
        <translation>No se pudo exportar la hoja</translation>
    </message>
    <message>
        <source>Import %1 from CSV</source>
        <translation>Importar %1 de CSV</translation>
    </message>
    <message>
        <source>Sheets (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Hojas de cálculo (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The sheet could not be read</source>
        <translation>No se pudo leer la hoja</translation>
    </message>
    <message>
        <source>Import %1 from %2</source>
        <translation>Importar %1 de %2</translation>
    </message>
    <message>
        <source>Nothing has been changed. Mend what is listed here in the sheet, and import it again.</source>
        <translation>No se ha cambiado nada. Corrige en la hoja lo que se indica aquí y vuelve a importarla.</translation>
    </message>
    <message>
        <source>There is nothing to change: the project already has what the sheet says.</source>
        <translation>No hay nada que cambiar: el proyecto ya tiene lo que dice la hoja.</translation>
    </message>
    <message>
        <source>%1 changed, %2 new, %3 unchanged. Undo takes it all back.</source>
        <translation>Cambiados: %1. Nuevos: %2. Sin cambios: %3. Se puede deshacer todo.</translation>
    </message>
    <message>
        <source>And %1 more records</source>
        <translation>Y %1 registros más</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Imported %1: %2 changed, %3 new</source>
        <translation>Se importó %1. Cambiados: %2. Nuevos: %3</translation>
    </message>
</context>
<context>
    <name>bw::editor::CurveFigures</name>
    <message>
        <source>Change a curve of %1</source>
        <translation>Cambiar una curva de %1</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Experiencia</translation>
    </message>
    <message>
        <source>Give it a class under Stats, and its stats will grow by level.</source>
        <translation>Dale una clase en Atributos y estos crecerán con el nivel.</translation>
    </message>
    <message>
        <source>Moving a handle turns the formula into a curve.</source>
        <translation>Mover un tirador convierte la fórmula en una curva.</translation>
    </message>
    <message>
        <source>Moving a handle turns the formula into a table.</source>
        <translation>Mover un tirador convierte la fórmula en una tabla.</translation>
    </message>
</context>
<context>
    <name>bw::editor::EditorLanguage</name>
    <message>
        <source>Follow the system</source>
        <translation>Seguir al sistema</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
        <source>Pseudo-language, for testing</source>
        <translation>Pseudoidioma, para pruebas</translation>
    </message>
    <message>
        <source>Correcting a translation</source>
        <translation>Cómo corregir una traducción</translation>
    </message>
    <message>
        <source>Japanese and Spanish are model-translated, and may have mistakes. To correct one, open translations/editor_ja.ts or editor_es.ts from Battlewright&apos;s source in Qt Linguist. Choose File › Release As, and save it under the name that it offers in this folder:</source>
        <translation>El japonés y el español están traducidos por un modelo y pueden tener errores. Para corregir uno, abre en Qt Linguist translations/editor_ja.ts o editor_es.ts, del código fuente de Battlewright. Elige Archivo › Publicar como y guárdalo con el nombre propuesto en esta carpeta:</translation>
    </message>
</context>
<context>
    <name>bw::editor::ElementFigures</name>
    <message>
        <source>Change the rate for %1</source>
        <translation>Cambiar la tasa de %1</translation>
    </message>
    <message>
        <source>The project has no elements yet. Make some under Elements in the side bar.</source>
        <translation>El proyecto aún no tiene elementos. Créalos en Elementos, en la barra lateral.</translation>
    </message>
</context>
<context>
    <name>bw::editor::EndingFigures</name>
    <message>
        <source>When every enemy but the obstacles has fallen</source>
        <translation>Cuando caen todos los enemigos salvo los obstáculos</translation>
    </message>
    <message>
        <source>When every enemy has fallen</source>
        <translation>Cuando caen todos los enemigos</translation>
    </message>
    <message>
        <source>When every hero has fallen</source>
        <translation>Cuando caen todos los héroes</translation>
    </message>
    <message>
        <source>When the party runs</source>
        <translation>Cuando el grupo huye</translation>
    </message>
    <message>
        <source>By the event “%1”</source>
        <translation>Por el evento «%1»</translation>
    </message>
    <message numerus="yes">
        <source>After %n turn(s)</source>
        <translation>
            <numerusform>Tras %n turno</numerusform>
            <numerusform>Tras %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Story loss</source>
        <translation>Derrota de guion</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Huida</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sin resultado</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Empate</translation>
    </message>
</context>
<context>
    <name>bw::editor::Exporter</name>
    <message>
        <source>The page could not be exported</source>
        <translation>No se pudo exportar la página</translation>
    </message>
    <message>
        <source>The pack could not be exported</source>
        <translation>No se pudo exportar el paquete</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>El proyecto</translation>
    </message>
    <message>
        <source>The Godot project could not be exported</source>
        <translation>No se pudo exportar el proyecto de Godot</translation>
    </message>
    <message>
        <source>The game could not be exported</source>
        <translation>No se pudo exportar el juego</translation>
    </message>
</context>
<context>
    <name>bw::editor::FieldPainter</name>
    <message>
        <source>Paint the field</source>
        <translation>Pintar el tablero</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::FileCommands</name>
    <message>
        <source>Battlewright projects (*.battle);;All files (*)</source>
        <translation>Proyectos de Battlewright (*.battle);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The project could not be made</source>
        <translation>No se pudo crear el proyecto</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date, in Qt&apos;s format</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>The project is open, but has no new backup</source>
        <translation>El proyecto está abierto, pero sin copia de seguridad nueva</translation>
    </message>
    <message>
        <source>My game.battle</source>
        <translation>Mi juego.battle</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>%1 copy.battle</source>
        <translation>Copia de %1.battle</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Export pack</source>
        <translation>Exportar paquete</translation>
    </message>
    <message>
        <source>Battle packs (*.battlepack)</source>
        <translation>Paquetes de combate (*.battlepack)</translation>
    </message>
    <message>
        <source>Export web page</source>
        <translation>Exportar página web</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>%1 is the project that is open. Choose another name.</source>
        <translation>%1 es el proyecto abierto. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The copy could not be saved</source>
        <translation>No se pudo guardar la copia</translation>
    </message>
    <message>
        <source>Saved a copy as %1, and opened it</source>
        <translation>Se guardó una copia como %1 y se abrió</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>Se guardó una copia como %1</translation>
    </message>
    <message>
        <source>Choose a Godot project, or an empty folder for a new one</source>
        <translation>Elige un proyecto de Godot, o una carpeta vacía para uno nuevo</translation>
    </message>
    <message>
        <source>Choose where to put the game&apos;s folder</source>
        <translation>Elige dónde poner la carpeta del juego</translation>
    </message>
</context>
<context>
    <name>bw::editor::FolderLink</name>
    <message>
        <source>Is there</source>
        <translation>Está</translation>
    </message>
    <message>
        <source>Is not there</source>
        <translation>No está</translation>
    </message>
    <message>
        <source>The record</source>
        <translation>El registro</translation>
    </message>
    <message>
        <source> · git could not merge it</source>
        <translation> · git no pudo fusionarlo</translation>
    </message>
    <message>
        <source>The project is no longer linked</source>
        <translation>El proyecto ya no está vinculado</translation>
    </message>
    <message>
        <source>Its file was replaced since it was linked to a text folder. The File menu can link it again.</source>
        <translation>Su archivo se sustituyó después de vincularlo a una carpeta de texto. Puedes volver a vincularlo desde el menú Archivo.</translation>
    </message>
    <message>
        <source>The folder is left alone until the project can be saved again.</source>
        <translation>La carpeta no se toca hasta que el proyecto pueda volver a guardarse.</translation>
    </message>
    <message>
        <source>Choose a version</source>
        <translation>Elegir una versión</translation>
    </message>
    <message>
        <source>Reload from the folder</source>
        <translation>Recargar de la carpeta</translation>
    </message>
    <message numerus="yes">
        <source>Reloaded %n change(s) from the folder</source>
        <translation>
            <numerusform>Se recargó %n cambio de la carpeta</numerusform>
            <numerusform>Se recargaron %n cambios de la carpeta</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a fault</source>
        <translation>%1 tiene un fallo</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>Vinculado a %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n record(s) to settle</source>
        <translation>
            <numerusform>%1: %n registro por resolver</numerusform>
            <numerusform>%1: %n registros por resolver</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::ForecastModel</name>
    <message>
        <source>%1 of these battles had a fault. The Balance page names it.</source>
        <translation>Hubo un fallo en %1 de estos combates. La página de equilibrio lo indica.</translation>
    </message>
    <message>
        <source>No forecast until this is mended: %1</source>
        <translation>No hay pronóstico hasta que se corrija esto: %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::Form</name>
    <message>
        <source>the settings</source>
        <translation>la configuración</translation>
    </message>
    <message>
        <source>nothing links to it</source>
        <translation>nada lo enlaza</translation>
    </message>
    <message>
        <source>used by %1</source>
        <translation>en uso por %1</translation>
    </message>
    <message>
        <source>Replace the file of %1</source>
        <translation>Sustituir el archivo de %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::FormNode</name>
    <message>
        <source>Changing it rewrites every formula that uses it.</source>
        <translation>Cambiarlo reescribe todas las fórmulas que lo usan.</translation>
    </message>
    <message>
        <source>Language code</source>
        <translation>Código de idioma</translation>
    </message>
    <message>
        <source>Name in formulas</source>
        <translation>Nombre en fórmulas</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Such as pl or pt-BR. It decides the plural forms.</source>
        <translation>Como pl o pt-BR. Decide las formas del plural.</translation>
    </message>
</context>
<context>
    <name>bw::editor::FormationNode</name>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>Alinear %1</translation>
    </message>
    <message>
        <source>Spread %1</source>
        <translation>Repartir %1</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Voltear %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Mostrar %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ocultar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>Gauges</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Missing enemy</source>
        <translation>Falta el enemigo</translation>
    </message>
</context>
<context>
    <name>bw::editor::GameImport</name>
    <message>
        <source>Choose an RPG Maker MV or MZ game</source>
        <translation>Elige un juego de RPG Maker MV o MZ</translation>
    </message>
    <message>
        <source>Save the imported project</source>
        <translation>Guardar el proyecto importado</translation>
    </message>
    <message>
        <source>Battlewright projects (*.battle)</source>
        <translation>Proyectos de Battlewright (*.battle)</translation>
    </message>
    <message>
        <source>The game could not be imported</source>
        <translation>No se pudo importar el juego</translation>
    </message>
    <message>
        <source>%1 is the project that is open. Choose another name.</source>
        <translation>%1 es el proyecto abierto. Elige otro nombre.</translation>
    </message>
    <message>
        <source>From RPG Maker %1. Heroes: %2. Skills: %3. Enemies: %4. Troops: %5. Warnings: %6.</source>
        <translation>De RPG Maker %1. Héroes: %2. Habilidades: %3. Enemigos: %4. Tropas: %5. Avisos: %6.</translation>
    </message>
</context>
<context>
    <name>bw::editor::GameLink</name>
    <message>
        <source>Choose the RPG Maker game that this project is from</source>
        <translation>Elige el juego de RPG Maker del que viene este proyecto</translation>
    </message>
    <message>
        <source>Write back to RPG Maker</source>
        <translation>Escribir en RPG Maker</translation>
    </message>
    <message>
        <source>Bring in changes from RPG Maker</source>
        <translation>Traer cambios de RPG Maker</translation>
    </message>
    <message>
        <source>Comparing the project with the game…</source>
        <translation>Comparando el proyecto con el juego…</translation>
    </message>
    <message>
        <source>It is the same game</source>
        <translation>Es el mismo juego</translation>
    </message>
    <message>
        <source>Not written</source>
        <translation>No se escribe</translation>
    </message>
    <message>
        <source>Left as it is</source>
        <translation>Se queda como está</translation>
    </message>
    <message>
        <source>Both sides have changed the same values. Choose whose to keep, and you will see the changes again.</source>
        <translation>Ambos lados han cambiado los mismos valores. Elige cuáles conservar, y volverás a ver los cambios.</translation>
    </message>
    <message>
        <source>There is nothing to write.</source>
        <translation>No hay nada que escribir.</translation>
    </message>
    <message>
        <source>There is nothing to bring in.</source>
        <translation>No hay nada que traer.</translation>
    </message>
    <message>
        <source>Write to the game</source>
        <translation>Escribir en el juego</translation>
    </message>
    <message>
        <source>Bring them in</source>
        <translation>Traerlos</translation>
    </message>
    <message>
        <source>Records to write: %1. Close RPG Maker first, or it will write over them when it saves.</source>
        <translation>Registros que se escribirán: %1. Cierra antes RPG Maker, o los sobrescribirá al guardar.</translation>
    </message>
    <message>
        <source>Records to change here: %1. Undo takes them all back.</source>
        <translation>Registros que cambiarán aquí: %1. Deshacer los revierte todos.</translation>
    </message>
    <message>
        <source>This project does not remember the game as it was imported, so each of these differences may have been made on either side. Read them all before you go on.</source>
        <translation>Este proyecto no recuerda el juego tal como se importó, así que cada diferencia pudo hacerse en cualquiera de los dos lados. Léelas todas antes de seguir.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>No se cambió nada</translation>
    </message>
    <message>
        <source>The game has your edits</source>
        <translation>El juego ya tiene tus cambios</translation>
    </message>
    <message>
        <source>Its old files are kept in %1</source>
        <translation>Sus archivos anteriores se guardan en %1</translation>
    </message>
    <message>
        <source>The game&apos;s changes are in the project</source>
        <translation>Los cambios del juego ya están en el proyecto</translation>
    </message>
</context>
<context>
    <name>bw::editor::HintList</name>
    <message>
        <source>The question</source>
        <translation>La pregunta</translation>
    </message>
</context>
<context>
    <name>bw::editor::HitFigures</name>
    <message>
        <source>Make a skill, and its damage will be worked out here.</source>
        <translation>Crea una habilidad y aquí se calculará su daño.</translation>
    </message>
    <message>
        <source>Make a hero and an enemy, and it will be tried on them here.</source>
        <translation>Crea un héroe y un enemigo, y se probará aquí con ellos.</translation>
    </message>
    <message>
        <source>It neither damages nor heals this target.</source>
        <translation>Ni daña ni cura a este objetivo.</translation>
    </message>
    <message>
        <source>%1% of its %2 %3</source>
        <translation>%1% de sus %2 %3</translation>
    </message>
    <message>
        <source>falls at once</source>
        <translation>cae de un golpe</translation>
    </message>
    <message numerus="yes">
        <source>falls in %n use(s)</source>
        <translation>
            <numerusform>cae en %n uso</numerusform>
            <numerusform>cae en %n usos</numerusform>
        </translation>
    </message>
    <message>
        <source>rolls from %1 to %2</source>
        <translation>varía de %1 a %2</translation>
    </message>
    <message>
        <source>up to %1 if critical</source>
        <translation>hasta %1 si es crítico</translation>
    </message>
    <message>
        <source>%1 in its first hit</source>
        <translation>%1 en su primer golpe</translation>
    </message>
</context>
<context>
    <name>bw::editor::Inspector</name>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>fallen</source>
        <translation>caído</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculto</translation>
    </message>
    <message>
        <source>in reserve</source>
        <translation>en reserva</translation>
    </message>
    <message>
        <source>rotation at %1 of %2, next: %3</source>
        <translation>rotación en %1 de %2, sigue: %3</translation>
    </message>
    <message>
        <source>charging %1</source>
        <translation>cargando %1</translation>
    </message>
    <message>
        <source> · %1 left</source>
        <translation> · quedan %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en marcha</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>parado</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>A pool cannot hold less than 0.</source>
        <translation>Un medidor no puede tener menos de 0.</translation>
    </message>
    <message>
        <source>That %1 has errors, or leads to a record that has. Mend them first.</source>
        <translation>Ese registro (%1) tiene errores o lleva a otro que los tiene. Corrígelos antes.</translation>
    </message>
    <message>
        <source>Answer the question on the stage first.</source>
        <translation>Responde antes a la pregunta del escenario.</translation>
    </message>
    <message>
        <source>The battle is over. Drag the timeline back to tweak it.</source>
        <translation>El combate ha terminado. Arrastra la línea de tiempo hacia atrás para retocarlo.</translation>
    </message>
    <message>
        <source>%1 is immune to that state.</source>
        <translation>%1 es inmune a ese estado.</translation>
    </message>
    <message>
        <source>That has no effect on %1, who has fallen.</source>
        <translation>Eso no afecta a %1, que ha caído.</translation>
    </message>
    <message>
        <source>That would change nothing.</source>
        <translation>Eso no cambiaría nada.</translation>
    </message>
</context>
<context>
    <name>bw::editor::LanguageTexts</name>
    <message>
        <source>Outdated. It translates “%1”.</source>
        <translation>Desfasada. Traduce «%1».</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traducir</translation>
    </message>
</context>
<context>
    <name>bw::editor::LearningFigures</name>
    <message>
        <source>Give it a class under Stats, and it will learn skills as it grows.</source>
        <translation>Dale una clase en Atributos y aprenderá habilidades al crecer.</translation>
    </message>
    <message>
        <source>%1 teaches no skills yet.</source>
        <translation>%1 aún no enseña habilidades.</translation>
    </message>
</context>
<context>
    <name>bw::editor::LinkNode</name>
    <message>
        <source>font</source>
        <translation>fuente</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>sonido</translation>
    </message>
    <message>
        <source>image</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
    <message>
        <source>Choose %1…</source>
        <translation>Elegir %1…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Crear %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::ListNode</name>
    <message>
        <source>entry</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::MapNode</name>
    <message>
        <source>The project has no %1 yet. Make some under %2 in the side bar.</source>
        <translation>El proyecto aún no tiene %1. Se crean en %2, en la barra lateral.</translation>
    </message>
</context>
<context>
    <name>bw::editor::MatchupFigures</name>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
</context>
<context>
    <name>bw::editor::MenuBranches</name>
    <message>
        <source>for %1</source>
        <translation>para %1</translation>
    </message>
    <message>
        <source>leads back</source>
        <translation>lleva de vuelta</translation>
    </message>
    <message>
        <source>The party&apos;s items</source>
        <translation>Los objetos del grupo</translation>
    </message>
    <message>
        <source>The party&apos;s items tagged %1</source>
        <translation>Objetos del grupo con etiqueta %1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>The hero&apos;s learnt skills</source>
        <translation>Las habilidades aprendidas del héroe</translation>
    </message>
    <message>
        <source>Learnt skills tagged %1</source>
        <translation>Habilidades aprendidas con etiqueta %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::MenuFigures</name>
    <message>
        <source>Make a hero, and the menu will show here.</source>
        <translation>Crea un héroe y el menú aparecerá aquí.</translation>
    </message>
    <message>
        <source>%1 finds nothing in it.</source>
        <translation>%1 no encuentra nada en él.</translation>
    </message>
</context>
<context>
    <name>bw::editor::OverrideWatch</name>
    <message>
        <source>Inherit %1</source>
        <translation>Heredar %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::PageFigures</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>No figures until this is mended. %1%2</source>
        <translation>No hay cifras hasta que se corrija esto. %1%2</translation>
    </message>
</context>
<context>
    <name>bw::editor::Preview</name>
    <message>
        <source>turn %1 · %2</source>
        <translation>turno %1 · %2</translation>
    </message>
    <message>
        <source>Pseudo-language</source>
        <translation>Pseudoidioma</translation>
    </message>
    <message>
        <source>Shows what is too long, or cannot be translated</source>
        <translation>Muestra lo que es demasiado largo o no se puede traducir</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Como se grabó</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, nivel %2</translation>
    </message>
    <message>
        <source>The troop&apos;s own party</source>
        <translation>El grupo de la tropa</translation>
    </message>
    <message>
        <source>As the rules say</source>
        <translation>Según las reglas</translation>
    </message>
    <message>
        <source>Replays (*.json);;All files (*)</source>
        <translation>Repeticiones (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>That battle cannot be shown</source>
        <translation>Ese combate no se puede mostrar</translation>
    </message>
    <message>
        <source>The replay cannot be opened</source>
        <translation>No se puede abrir la repetición</translation>
    </message>
    <message>
        <source>Playing “%1”.</source>
        <translation>Reproduciendo «%1».</translation>
    </message>
    <message>
        <source>The rules have changed since “%1” was recorded, so the battle may differ.</source>
        <translation>Las reglas han cambiado desde que se grabó «%1», así que el combate puede variar.</translation>
    </message>
    <message>
        <source>The project has changed since “%1” was recorded, and the journey differs.</source>
        <translation>El proyecto ha cambiado desde que se grabó «%1», y el viaje es distinto.</translation>
    </message>
    <message>
        <source>Saved the replay “%1”.</source>
        <translation>Se guardó la repetición «%1».</translation>
    </message>
    <message>
        <source>The replay was not saved</source>
        <translation>No se guardó la repetición</translation>
    </message>
    <message>
        <source>Open a replay</source>
        <translation>Abrir una repetición</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Guardar la repetición</translation>
    </message>
</context>
<context>
    <name>bw::editor::ProblemList</name>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
</context>
<context>
    <name>bw::editor::Project</name>
    <message>
        <source>Import a file</source>
        <translation>Importar un archivo</translation>
    </message>
    <message>
        <source>Images, sounds and fonts (%1 %2 %3)</source>
        <translation>Imágenes, sonidos y fuentes (%1 %2 %3)</translation>
    </message>
    <message>
        <source>Import a sound</source>
        <translation>Importar un sonido</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Sonidos (%1)</translation>
    </message>
    <message>
        <source>Import a font</source>
        <translation>Importar una fuente</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>Fuentes (%1)</translation>
    </message>
    <message>
        <source>Import an image</source>
        <translation>Importar una imagen</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>A file may be at most %1 MB.</source>
        <translation>Un archivo puede ocupar como mucho %1 MB.</translation>
    </message>
    <message>
        <source>%1 could not be imported</source>
        <translation>No se pudo importar %1</translation>
    </message>
    <message>
        <source>Here it is read-only. To edit it, close it there and press Reload.</source>
        <translation>Aquí es de solo lectura. Para editarlo, ciérralo allí y pulsa Recargar.</translation>
    </message>
    <message>
        <source>Your work is only in this window: save a copy to keep it.</source>
        <translation>Tu trabajo solo está en esta ventana: guarda una copia para conservarlo.</translation>
    </message>
    <message>
        <source>Edits will stay in this window until you save a copy.</source>
        <translation>Los cambios se quedarán en esta ventana hasta que guardes una copia.</translation>
    </message>
    <message>
        <source>Your work is saved again</source>
        <translation>Tu trabajo vuelve a estar guardado</translation>
    </message>
    <message>
        <source>That change was not made</source>
        <translation>Ese cambio no se hizo</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3. Drop in the one that you mean.</source>
        <translation>%1 podría ser %2 o %3. Suelta el que quieras.</translation>
    </message>
    <message>
        <source>Missing assets filled: %1.</source>
        <translation>Recursos completados: %1.</translation>
    </message>
    <message>
        <source>New assets: %1.</source>
        <translation>Recursos nuevos: %1.</translation>
    </message>
    <message>
        <source>Already in the project: %1.</source>
        <translation>Ya en el proyecto: %1.</translation>
    </message>
    <message>
        <source>Still missing: %1.</source>
        <translation>Aún faltan: %1.</translation>
    </message>
</context>
<context>
    <name>bw::editor::Recipients</name>
    <message>
        <source>+ Add to a party…</source>
        <translation>+ Añadir a un grupo…</translation>
    </message>
    <message>
        <source>+ Teach it to…</source>
        <translation>+ Enseñar a…</translation>
    </message>
    <message>
        <source>+ Give it to…</source>
        <translation>+ Dar a…</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>Dar %1</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>Enemies, as an AI rule</source>
        <translation>Enemigos, como regla de IA</translation>
    </message>
    <message>
        <source>Enemies, as a drop</source>
        <translation>Enemigos, como botín</translation>
    </message>
</context>
<context>
    <name>bw::editor::RecordCommands</name>
    <message>
        <source>Import a file…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Crear %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>New sequence</source>
        <translation>Nueva secuencia</translation>
    </message>
    <message>
        <source>New troop</source>
        <translation>Nueva tropa</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::RecordTags</name>
    <message>
        <source>Others have</source>
        <translation>Otros tienen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>It has</source>
        <translation>Tiene</translation>
    </message>
    <message>
        <source>They all have</source>
        <translation>Todos tienen</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Some have</source>
        <translation>Algunos tienen</translation>
    </message>
    <message>
        <source>Add to the rest</source>
        <translation>Añadir al resto</translation>
    </message>
    <message>
        <source>Add as a new tag</source>
        <translation>Añadir como etiqueta nueva</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>Etiquetar %1</translation>
    </message>
    <message>
        <source>Untag %1</source>
        <translation>Desetiquetar %1</translation>
    </message>
    <message>
        <source>Tagged %1 “%2”.</source>
        <translation>Se puso la etiqueta «%2» a %1.</translation>
    </message>
    <message>
        <source>Took the tag “%2” off %1.</source>
        <translation>Se quitó la etiqueta «%2» de %1.</translation>
    </message>
</context>
<context>
    <name>bw::editor::Removal</name>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar %1?</translation>
    </message>
    <message>
        <source>They are used by %1.</source>
        <translation>Están en uso por %1.</translation>
    </message>
    <message>
        <source>It is used by %1.</source>
        <translation>Está en uso por %1.</translation>
    </message>
    <message>
        <source>A variant of it, which keeps the values that it has now</source>
        <translation>Una variante suya, que conserva sus valores actuales</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>Se eliminó %1.</translation>
    </message>
    <message>
        <source>Deleted %1, and put %2 in their place.</source>
        <translation>Se eliminaron %1 y se puso %2 en su lugar.</translation>
    </message>
    <message>
        <source>Deleted %1, and put %2 in its place.</source>
        <translation>Se eliminó %1 y se puso %2 en su lugar.</translation>
    </message>
    <message>
        <source>Left for you to mend</source>
        <translation>Queda por corregir</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiado</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitado</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n lugar</numerusform>
            <numerusform>%n lugares</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is left to mend.</source>
        <translation>No queda nada por corregir.</translation>
    </message>
    <message>
        <source>That leaves %1 for you to mend.</source>
        <translation>Tendrás que corregir %1.</translation>
    </message>
    <message>
        <source>Changes %1. %2 One undo takes it all back.</source>
        <translation>Cambia %1. %2 Se deshace todo de una vez.</translation>
    </message>
    <message>
        <source>Deleted %1. The problems list has what is left to mend.</source>
        <translation>Se eliminó %1. La lista de problemas tiene lo que queda por corregir.</translation>
    </message>
    <message>
        <source>Removed %1 everywhere.</source>
        <translation>Se quitó %1 de todas partes.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Undo brings them back.</source>
        <translation>Deshacer los recupera.</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Deshacer lo recupera.</translation>
    </message>
</context>
<context>
    <name>bw::editor::Replacer</name>
    <message>
        <source>Stays: it is a key, a tag or a link</source>
        <translation>No cambia: es una clave, etiqueta o enlace</translation>
    </message>
    <message>
        <source>Stays: it is in braces</source>
        <translation>No cambia: está entre llaves</translation>
    </message>
    <message>
        <source>Stays: it would cause an error</source>
        <translation>No cambia: causaría un error</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Nothing to change.</source>
        <translation>Nada que cambiar.</translation>
    </message>
    <message>
        <source>%1 of %2 ticked</source>
        <translation>Marcados: %1 de %2</translation>
    </message>
    <message>
        <source>%1 · %2 cannot be changed</source>
        <translation>%1 · sin cambio posible: %2</translation>
    </message>
    <message>
        <source>Replace “%1”</source>
        <translation>Reemplazar «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Replaced “%1” in %n place(s).</source>
        <translation>
            <numerusform>Se reemplazó «%1» en %n lugar.</numerusform>
            <numerusform>Se reemplazó «%1» en %n lugares.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::RouteDraft</name>
    <message>
        <source>The map is empty. Give it a size.</source>
        <translation>El mapa está vacío. Dale un tamaño.</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>el inicio</translation>
    </message>
    <message>
        <source>a rest</source>
        <translation>un descanso</translation>
    </message>
    <message>
        <source>a goal</source>
        <translation>una meta</translation>
    </message>
    <message>
        <source>a zone, %1% a step</source>
        <translation>una zona, %1% por paso</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Columna %1, fila %2: %3</translation>
    </message>
    <message>
        <source>Paint the route</source>
        <translation>Pintar la ruta</translation>
    </message>
    <message>
        <source>Place a troop</source>
        <translation>Colocar una tropa</translation>
    </message>
    <message>
        <source>Add zone</source>
        <translation>Añadir zona</translation>
    </message>
    <message>
        <source>Move zone</source>
        <translation>Mover zona</translation>
    </message>
    <message>
        <source>Move encounter</source>
        <translation>Mover encuentro</translation>
    </message>
    <message>
        <source>Clear a cell</source>
        <translation>Vaciar una casilla</translation>
    </message>
    <message>
        <source>Remove zone</source>
        <translation>Quitar zona</translation>
    </message>
    <message>
        <source>Remove encounter</source>
        <translation>Quitar encuentro</translation>
    </message>
    <message>
        <source>Resize the route</source>
        <translation>Cambiar el tamaño de la ruta</translation>
    </message>
</context>
<context>
    <name>bw::editor::SampleStage</name>
    <message>
        <source>The running fight</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>A list of skills</source>
        <translation>Una lista de habilidades</translation>
    </message>
    <message>
        <source>Choosing a target</source>
        <translation>Elegir objetivo</translation>
    </message>
    <message>
        <source>An action</source>
        <translation>Una acción</translation>
    </message>
    <message>
        <source>A message</source>
        <translation>Un mensaje</translation>
    </message>
    <message>
        <source>Inspecting</source>
        <translation>Examinar</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>Botín</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::ScalarNode</name>
    <message>
        <source>by class</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>%1 already goes by “%2”.</source>
        <translation>%1 ya se llama «%2».</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
</context>
<context>
    <name>bw::editor::ScreenCanvas</name>
    <message>
        <source>Add part</source>
        <translation>Añadir parte</translation>
    </message>
    <message>
        <source>Add widget</source>
        <translation>Añadir componente</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>Alinear %1</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Redimensionar %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::SequenceTimeline</name>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Aliados</translation>
    </message>
    <message>
        <source>Other foes</source>
        <translation>Más rivales</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Step forwards</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Knock back</source>
        <translation>Empujón</translation>
    </message>
    <message>
        <source>%1 records share this sequence, and a change is a change to all of them.</source>
        <translation>%1 registros comparten esta secuencia, y un cambio afecta a todos.</translation>
    </message>
    <message>
        <source>Add clip</source>
        <translation>Añadir clip</translation>
    </message>
    <message>
        <source>Remove clip</source>
        <translation>Quitar clip</translation>
    </message>
    <message>
        <source>Change clip</source>
        <translation>Cambiar clip</translation>
    </message>
</context>
<context>
    <name>bw::editor::SourceWatcher</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recargar %1</translation>
    </message>
    <message>
        <source>Reloaded %1.</source>
        <translation>Recargado: %1.</translation>
    </message>
</context>
<context>
    <name>bw::editor::SpoilFigures</name>
    <message>
        <source>gains no level</source>
        <translation>no sube de nivel</translation>
    </message>
    <message numerus="yes">
        <source>level %1 after %n victory(s)</source>
        <translation>
            <numerusform>nivel %1 tras %n victoria</numerusform>
            <numerusform>nivel %1 tras %n victorias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bw::editor::StepTimeline</name>
    <message>
        <source>The timeline returns once the errors are mended.</source>
        <translation>La línea de tiempo vuelve al corregir los errores.</translation>
    </message>
    <message>
        <source>The timeline returns once the errors that the preview shows are mended.</source>
        <translation>La línea de tiempo vuelve al corregir los errores que muestra la vista previa.</translation>
    </message>
    <message>
        <source>It cannot be performed here, so it has no timeline.</source>
        <translation>No se puede ejecutar aquí, así que no tiene línea de tiempo.</translation>
    </message>
</context>
<context>
    <name>bw::editor::StringsTransfer</name>
    <message>
        <source>Sheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>XLIFF files (*.xlf)</source>
        <translation>Archivos XLIFF (*.xlf)</translation>
    </message>
    <message>
        <source>Export the texts</source>
        <translation>Exportar los textos</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se escribió %1.</translation>
    </message>
    <message>
        <source>The texts were not exported</source>
        <translation>No se exportaron los textos</translation>
    </message>
    <message>
        <source>Import translations</source>
        <translation>Importar traducciones</translation>
    </message>
    <message>
        <source>Translations (*.xlf *.xliff *.csv);;All files (*)</source>
        <translation>Traducciones (*.xlf *.xliff *.csv);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The translations were not imported</source>
        <translation>No se importaron las traducciones</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>Imported into “%1”. Changed: %2. Unchanged: %3.</source>
        <translation>Importado en «%1». Cambiados: %2. Sin cambios: %3.</translation>
    </message>
</context>
<context>
    <name>bw::editor::SummaryWords</name>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>%1 where %2</source>
        <translation>%1 donde %2</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>targets</source>
        <translation>objetivos</translation>
    </message>
    <message>
        <source>the user</source>
        <translation>su usuario</translation>
    </message>
    <message>
        <source>foe</source>
        <translation>rival</translation>
    </message>
    <message>
        <source>foes</source>
        <translation>rivales</translation>
    </message>
    <message>
        <source>ally</source>
        <translation>aliado</translation>
    </message>
    <message>
        <source>allies</source>
        <translation>aliados</translation>
    </message>
    <message>
        <source>other ally</source>
        <translation>compañero</translation>
    </message>
    <message>
        <source>other allies</source>
        <translation>compañeros</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>héroe</translation>
    </message>
    <message>
        <source>heroes</source>
        <translation>héroes</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>enemigo</translation>
    </message>
    <message>
        <source>enemies</source>
        <translation>enemigos</translation>
    </message>
    <message>
        <source>battler</source>
        <translation>combatiente</translation>
    </message>
    <message>
        <source>battlers</source>
        <translation>combatientes</translation>
    </message>
    <message>
        <source>reserve hero</source>
        <translation>héroe en reserva</translation>
    </message>
    <message>
        <source>reserve heroes</source>
        <translation>héroes en reserva</translation>
    </message>
    <message>
        <source>hidden enemy</source>
        <translation>enemigo oculto</translation>
    </message>
    <message>
        <source>hidden enemies</source>
        <translation>enemigos ocultos</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>su causante</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nadie</translation>
    </message>
    <message>
        <source>fallen %1</source>
        <comment>one battler</comment>
        <translation>%1 caído</translation>
    </message>
    <message>
        <source>fallen %1</source>
        <comment>several battlers</comment>
        <translation>%1 caídos</translation>
    </message>
    <message>
        <source>%1 random %2</source>
        <translation>%1 %2 al azar</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>los %1</translation>
    </message>
    <message>
        <source>all %1</source>
        <translation>todos los %1</translation>
    </message>
    <message>
        <source>one %1</source>
        <translation>un %1</translation>
    </message>
    <message>
        <source>a random %1</source>
        <translation>un %1 al azar</translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>el primer %1</translation>
    </message>
    <message>
        <source>the weakest %1</source>
        <translation>el %1 más débil</translation>
    </message>
    <message>
        <source>the best %1</source>
        <translation>el mejor %1</translation>
    </message>
    <message>
        <source>%1 “%2”, %3</source>
        <translation>%1 «%2», %3</translation>
    </message>
    <message>
        <source>%1, said by %2</source>
        <translation>%1, dicho por %2</translation>
    </message>
</context>
<context>
    <name>bw::editor::TableColumns</name>
    <message>
        <source>%1 cost</source>
        <translation>Coste en %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nadie</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Damage per %1</source>
        <translation>Daño por %1</translation>
    </message>
    <message>
        <source>Its price in a skill list that has one, or else its own cost.</source>
        <translation>Su precio en una lista de habilidades que lo tenga; si no, su propio coste.</translation>
    </message>
    <message>
        <source>The formula of its first step that damages or heals.</source>
        <translation>La fórmula de su primer paso que daña o cura.</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Fórmulas</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
</context>
<context>
    <name>bw::editor::TableCommands</name>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>this cell</source>
        <translation>esta celda</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 celdas</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Fijar %1</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translation>Sumar %1 a %2</translation>
    </message>
    <message>
        <source>Subtract %1 from %2</source>
        <translation>Restar %1 a %2</translation>
    </message>
    <message>
        <source>Multiply %2 by %1</source>
        <translation>Multiplicar %2 por %1</translation>
    </message>
    <message>
        <source>Divide %2 by %1</source>
        <translation>Dividir %2 entre %1</translation>
    </message>
    <message>
        <source>Set Name</source>
        <translation>Fijar Nombre</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Rellenar hacia abajo</translation>
    </message>
    <message>
        <source>Select the cell to copy and the cells under it.</source>
        <translation>Selecciona la celda que copiar y las de debajo.</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Vaciar celdas</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n cell(s)</source>
        <translation>
            <numerusform>Se copió %n celda</numerusform>
            <numerusform>Se copiaron %n celdas</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no cells.</source>
        <translation>El portapapeles no contiene celdas.</translation>
    </message>
    <message>
        <source>the pasted rows</source>
        <translation>las filas pegadas</translation>
    </message>
    <message>
        <source>%1 by %2 cells do not fit from here. To add records, copy the rows with a header that has “name”.</source>
        <translation>%1 por %2 celdas no caben desde aquí. Para añadir registros, copia las filas con un encabezado que tenga «name».</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Pegar celdas</translation>
    </message>
</context>
<context>
    <name>bw::editor::TableGrid</name>
    <message>
        <source>%1 cells</source>
        <translation>%1 celdas</translation>
    </message>
    <message>
        <source>%1 cells · sum %2 · average %3</source>
        <translation>%1 celdas · suma %2 · media %3</translation>
    </message>
</context>
<context>
    <name>bw::editor::TemplateNode</name>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icono</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>A quarter of a second</source>
        <translation>Un cuarto de segundo</translation>
    </message>
    <message>
        <source>Half a second</source>
        <translation>Medio segundo</translation>
    </message>
    <message>
        <source>A second</source>
        <translation>Un segundo</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Acento</translation>
    </message>
    <message>
        <source>Good news</source>
        <translation>Buena noticia</translation>
    </message>
    <message>
        <source>Bad news</source>
        <translation>Mala noticia</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Cargando</translation>
    </message>
    <message>
        <source>Dim</source>
        <translation>Tenue</translation>
    </message>
    <message>
        <source>Your own, such as #ff8040</source>
        <translation>El tuyo, como #ff8040</translation>
    </message>
    <message>
        <source>Its battler</source>
        <translation>Su combatiente</translation>
    </message>
    <message>
        <source>The user</source>
        <translation>El usuario</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>El turno</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>El combate</translation>
    </message>
    <message>
        <source>The party&apos;s money</source>
        <translation>El dinero del grupo</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
</context>
<context>
    <name>bw::editor::TextCommands</name>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>Open a text folder</source>
        <translation>Abrir una carpeta de texto</translation>
    </message>
    <message>
        <source>The folder could not be opened</source>
        <translation>No se pudo abrir la carpeta</translation>
    </message>
    <message>
        <source>Where to keep your working copy</source>
        <translation>Dónde guardar tu copia de trabajo</translation>
    </message>
    <message>
        <source>Battlewright projects (*.battle)</source>
        <translation>Proyectos de Battlewright (*.battle)</translation>
    </message>
    <message>
        <source>%1 is the project that is open. Choose another name.</source>
        <translation>%1 es el proyecto abierto. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The project cannot be linked just now</source>
        <translation>El proyecto no se puede vincular ahora</translation>
    </message>
    <message>
        <source>Link to a text folder</source>
        <translation>Vincular a una carpeta de texto</translation>
    </message>
    <message>
        <source>Edits are now written to %1</source>
        <translation>Los cambios se escriben ahora en %1</translation>
    </message>
    <message>
        <source>Write as a text folder</source>
        <translation>Escribir como carpeta de texto</translation>
    </message>
    <message>
        <source>The folder could not be written</source>
        <translation>No se pudo escribir la carpeta</translation>
    </message>
    <message>
        <source>Wrote the project to %1</source>
        <translation>Se escribió el proyecto en %1</translation>
    </message>
    <message>
        <source>Your changes were written</source>
        <translation>Tus cambios se escribieron</translation>
    </message>
    <message>
        <source>The folder also has changes that this project lacks, and they were kept: %1. To take them up, link to the folder.</source>
        <translation>La carpeta tiene además cambios que este proyecto no tiene, y se conservaron: %1. Para incorporarlos, vincula la carpeta.</translation>
    </message>
</context>
<context>
    <name>bw::editor::Timeline</name>
    <message>
        <source>Turn %1 · %2</source>
        <translation>Turno %1 · %2</translation>
    </message>
    <message>
        <source>An event runs</source>
        <translation>Se ejecuta un evento</translation>
    </message>
</context>
<context>
    <name>bw::editor::TroopWatch</name>
    <message>
        <source>Cannot be played</source>
        <translation>No se puede jugar</translation>
    </message>
    <message>
        <source>Has faults</source>
        <translation>Tiene fallos</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Sin evaluar</translation>
    </message>
    <message>
        <source>%1 · goal %2</source>
        <translation>%1 · meta %2</translation>
    </message>
    <message>
        <source>%1 turns · goal %2</source>
        <translation>%1 turnos · meta %2</translation>
    </message>
    <message>
        <source>%1 life · goal %2</source>
        <translation>%1 de vida · meta %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n turn(s)</source>
        <translation>
            <numerusform>%1 · %n turno</numerusform>
            <numerusform>%1 · %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sin meta</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Cumplida</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Incumplida</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Con errores</translation>
    </message>
    <message>
        <source>%1 · %2 bot</source>
        <translation>%1 · bot %2</translation>
    </message>
    <message>
        <source>%1 battles</source>
        <translation>%1 combates</translation>
    </message>
</context>
<context>
    <name>bw::editor::Tuner</name>
    <message>
        <source>Tune %1 of %2</source>
        <translation>Afinar %1 de %2</translation>
    </message>
    <message>
        <source>Type a win rate from 0 to 100.</source>
        <translation>Escribe una tasa de victorias de 0 a 100.</translation>
    </message>
    <message>
        <source>Type a number of turns above 0.</source>
        <translation>Escribe un número de turnos mayor que 0.</translation>
    </message>
    <message>
        <source>Type a share of life from 0 to 100.</source>
        <translation>Escribe un porcentaje de vida de 0 a 100.</translation>
    </message>
    <message>
        <source>Tune %1</source>
        <translation>Afinar %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::TurnFigures</name>
    <message>
        <source>Make a troop, and its order of turns will show here.</source>
        <translation>Crea una tropa y aquí aparecerá su orden de turnos.</translation>
    </message>
    <message>
        <source>Nobody gets a turn. Check the speed and the gauge fill.</source>
        <translation>Nadie obtiene turno. Revisa la velocidad y el llenado de la barra.</translation>
    </message>
    <message>
        <source>The first %1 seconds, by battle turns.</source>
        <translation>Los primeros %1 segundos, por turnos de combate.</translation>
    </message>
    <message>
        <source>In order, by battle turns.</source>
        <translation>En orden, por turnos de combate.</translation>
    </message>
    <message>
        <source>after %1 seconds</source>
        <translation>tras %1 segundos</translation>
    </message>
    <message>
        <source>on turn %1</source>
        <translation>en el turno %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::UnusedRecords</name>
    <message>
        <source>Only for what is unused too, such as %1</source>
        <translation>Solo para lo que tampoco se usa, como %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unused record(s)</source>
        <translation>
            <numerusform>%n registro sin usar</numerusform>
            <numerusform>%n registros sin usar</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings them back.</source>
        <translation>Eliminado: %1. Se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>bw::editor::Variant</name>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
    <message>
        <source>%1 variant</source>
        <translation>Variante de %1</translation>
    </message>
    <message>
        <source>New variant of %1</source>
        <translation>Nueva variante de %1</translation>
    </message>
    <message>
        <source>Follow %1</source>
        <translation>Seguir a %1</translation>
    </message>
    <message>
        <source>Detach from %1</source>
        <translation>Separar de %1</translation>
    </message>
</context>
<context>
    <name>bw::editor::VocabularyFigures</name>
    <message>
        <source>New %1</source>
        <translation>Crear %1</translation>
    </message>
    <message>
        <source>The other %1 are under %2 in the side bar.</source>
        <translation>Hay %1 más en %2, en la barra lateral.</translation>
    </message>
</context>
<context>
    <name>bw::editor::WinGraph</name>
    <message>
        <source>%1% → %2%</source>
        <translation>%1% → %2%</translation>
    </message>
</context>
<context>
    <name>bw::editor::WindowSlices</name>
    <message>
        <source>The image was not imported</source>
        <translation>No se importó la imagen</translation>
    </message>
    <message>
        <source>Change the window image</source>
        <translation>Cambiar la imagen de ventana</translation>
    </message>
</context>
</TS>
