"""Runs other people's Python, such as a bot or an assignment, in a sandbox and under limits.

program.py      what is run, and what it may see
process.py      one run of it: ask it something, and get its answer in time. Start here
walls.py        the sandbox itself, on Linux, and the command that starts Python in it
installed.py    where Python and its libraries are
launch.py       starts, pauses and ends a run, through a warden where there is `fork`
warden.py       the first process inside, which forks each run
family.py       a process with all that it has started
loner.py        a quicker way to stop a run that is one process
windows_job.py  ends all the processes of a run, on Windows
cores.py        shares out the processor's cores
output.py       keeps what a run prints

Where there is no sandbox, the same calls work, and do what the system allows.
"""
