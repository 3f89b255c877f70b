namespace Battlewright;

/// <summary>A command or an answer. Take an option's and aim it, or start from <see cref="ForAnswer"/>.</summary>
public readonly record struct Choice
{
    internal unsafe Choice(bw_choice* from)
        : this((Verb)from->verb, from->actor, from->action, from->menu, from->target, from->cell, from->answer)
    {
    }

    /// <summary>Makes a choice from its parts, such as one that another player has sent.</summary>
    public Choice(Verb verb, int actor = Engine.None, int action = Engine.None, int menu = Engine.None,
        int target = Engine.None, int cell = Engine.None, int answer = 0)
    {
        (Verb, Actor, Action, Menu, Target, Cell, Answer) = (verb, actor, action, menu, target, cell, answer);
    }

    /// <summary>What it does.</summary>
    public Verb Verb { get; }

    /// <summary>The hero who does it.</summary>
    public int Actor { get; }

    /// <summary>The skill or item. It means something only in this battle and its copies.</summary>
    public int Action { get; }

    /// <summary>The menu that it is from. It means something only in this battle and its copies.</summary>
    public int Menu { get; }

    /// <summary>Whom it is aimed at. <see cref="Engine.None"/> takes the first that is legal.</summary>
    public int Target { get; }

    /// <summary>Where to move, or to centre an area.</summary>
    public int Cell { get; }

    /// <summary>An answer's position from 0, or the number asked for.</summary>
    public int Answer { get; }

    /// <summary>Answers a question with an answer's position from 0, or the number asked for.</summary>
    public static Choice ForAnswer(int answer) => new(Verb.Answer, answer: answer);

    /// <summary>Answers a timed press.</summary>
    public static Choice ForPress(Press press) => ForAnswer((int)press);

    /// <summary>The same choice, aimed at a battler.</summary>
    public Choice WithTarget(int target) => new(Verb, Actor, Action, Menu, target, Cell, Answer);

    /// <summary>The same choice, aimed at a cell.</summary>
    public Choice WithCell(int cell) => new(Verb, Actor, Action, Menu, Target, cell, Answer);

    internal bw_choice ToNative() => new()
    {
        verb = (int)Verb,
        actor = Actor,
        action = Action,
        menu = Menu,
        target = Target,
        cell = Cell,
        answer = Answer,
    };
}

/// <summary>The answers to a timed press.</summary>
public enum Press
{
    /// <summary>Outside the window.</summary>
    Miss = 0,

    /// <summary>Inside the window.</summary>
    Good = 1,

    /// <summary>Inside the perfect window.</summary>
    Perfect = 2,
}

/// <summary>What a choice does.</summary>
public enum Verb
{
    /// <summary>Uses a skill or an item.</summary>
    Use = 0,

    /// <summary>Moves to a cell.</summary>
    Move = 1,

    /// <summary>Ends the turn.</summary>
    EndTurn = 2,

    /// <summary>Tries to escape.</summary>
    Escape = 3,

    /// <summary>Hands the place in the order to the target.</summary>
    GiveWay = 4,

    /// <summary>Answers a question.</summary>
    Answer = 5,

    /// <summary>Only in an option: list its submenu.</summary>
    OpenMenu = 6,
}
