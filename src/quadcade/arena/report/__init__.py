"""What a teacher takes away from a tournament, and what each student gets back.

writer.py    the folder: records, replays and logs, and which pages there are
tables.py    the CSV files
pages.py     the class's page and a student's, from the templates beside it
aliases.py   names such as Amber Heron, which hide who a student is
"""
