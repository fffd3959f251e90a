"""The rules, one mechanism to a module. `turn.turn` is where they begin.

What a player may do on their day is an *action*: a verb and its arguments, as `buy:rifle`. A module
lists its legal actions in functions of the public board, and `day` gathers them into menus.
"""
