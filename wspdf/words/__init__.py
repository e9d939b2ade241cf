"""Word lists, rosters and blocked words, read from the files that people have.

A word list is read in this order. ``reading`` is the way in, and ``steps`` runs 2 to 5.

1. ``sources`` reduces bytes of any kind to the lines and tables of ``blocks``.
2. ``tables`` turns each table into lines: headings, and words with their clues.
3. ``structure`` takes off bullets, finds headings, and skips what is not an entry.
4. ``chooser`` tries the ``layouts`` on the whole, and then on each list. The best one settles the
   lines, and ``sides`` says which half of a pair is the word.
5. ``spellings`` undoes the shorthand in an entry.
6. ``entries`` applies the limits, and ``ledger`` checks that all else is in the ``notes``.

``splitting``, ``labels``, ``languages`` and ``vocabulary`` judge text for all of these.
``dictionary`` is a quick way through very long files, and ``inline`` reads ``--words``.
"""
