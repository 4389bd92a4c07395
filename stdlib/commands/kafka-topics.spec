# This manages Kafka's topics.
program kafka-topics|kafka-topics.sh: fetches
unchecked TopicCommand in the source of Kafka
syntax either-dash
options -help: help
options -bootstrap-server=host -topic=text -list -describe
options -create -alter: publishes
options -delete: publishes, destroys

example kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic a => fetches, publishes, destroys
example kafka-topics --bootstrap-server localhost:9092 --list => fetches
